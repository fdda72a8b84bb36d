import { type Insertable, sql } from 'kysely';
import { countPlay } from './plays.js';
import { changeBoards, openBoards, RANK_OF_ENTRY, splitBlocks } from './ranks.js';
import type { Database, Schema } from './schema.js';

export interface NewGame {
  /** What makes the game single use. */
  readonly round: string;
  readonly playerId: number;
  readonly game: string;
  readonly board: string;
  readonly score: number;
  readonly entries: readonly { readonly board: string; readonly score: number; readonly sortKey: number }[];
  readonly details: string;
  readonly recording: string;
  readonly playedAt: number;
  /** Whether its start is already among the player's games played. A guest's is not. */
  readonly counted: boolean;
}

export type SavedGame = Pick<Schema['games'], 'id' | 'round' | 'board' | 'score' | 'rank' | 'details'>;

type Numbered = NewGame & { readonly id: number };

export function findSaved(db: Database, rounds: readonly string[]): Promise<SavedGame[]> {
  return db
    .selectFrom('games')
    .select(['id', 'round', 'board', 'score', 'rank', 'details'])
    .where('round', 'in', rounds)
    .execute();
}

async function raiseBests(db: Database, games: readonly Numbered[]): Promise<void> {
  // One statement may not touch a row twice, so a player's games in this batch compete here first.
  const bests = new Map<string, Insertable<Schema['bests']>>();
  for (const { id, playerId, entries } of games) {
    for (const { board, score, sortKey } of entries) {
      const key = `${playerId} ${board}`;
      if (sortKey < (bests.get(key)?.sort_key ?? Infinity)) {
        bests.set(key, { player_id: playerId, board, score, sort_key: sortKey, game_id: id });
      }
    }
  }
  const rows = [...bests.values()];
  if (!rows.length) return;
  await openBoards(
    db,
    rows.map(({ board }) => board),
  );
  await db
    .insertInto('bests')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['player_id', 'board'])
        .doUpdateSet({
          score: sql`excluded.score`,
          sort_key: sql`excluded.sort_key`,
          game_id: sql`excluded.game_id`,
        })
        .where(sql<boolean>`excluded.sort_key < bests.sort_key`),
    )
    .execute();
  await splitBlocks(db);
}

async function insertGames(db: Database, games: readonly Numbered[]): Promise<SavedGame[]> {
  await raiseBests(db, games);
  const ranks = await db
    .selectFrom('bests as entry')
    .select(['player_id', 'board', RANK_OF_ENTRY.as('rank')])
    .where(
      'player_id',
      'in',
      games.map(({ playerId }) => playerId),
    )
    .where('board', 'in', [...new Set(games.map(({ board }) => board))])
    .execute();
  const rows = games.map(
    ({ id, round, playerId, game, board, score, entries, details, recording, playedAt }) => {
      const isEntered = entries.some((entry) => entry.board === board);
      const rank = isEntered
        ? ranks.find((row) => row.player_id === playerId && row.board === board)?.rank
        : undefined;
      return {
        id,
        round,
        player_id: playerId,
        game,
        board,
        score,
        rank: rank ?? null,
        details,
        recording,
        played_at: playedAt,
      };
    },
  );
  await db.insertInto('games').values(rows).execute();
  for (const { counted, playerId, game } of games) if (!counted) await countPlay(db, playerId, game);
  return rows;
}

/**
 * Commits games together, each round once. Gives what is stored for each, or undefined where the player is gone.
 */
export function saveGames(db: Database, games: readonly NewGame[]): Promise<(SavedGame | undefined)[]> {
  const save = async (transaction: Database, firstId: number): Promise<(SavedGame | undefined)[]> => {
    const saved = await findSaved(
      transaction,
      games.map(({ round }) => round),
    );
    const players = await transaction
      .selectFrom('players')
      .select('id')
      .where(
        'id',
        'in',
        games.map(({ playerId }) => playerId),
      )
      .execute();
    const spent = new Set(saved.map(({ round }) => round));
    const fresh: Numbered[] = [];
    for (const game of games) {
      if (spent.has(game.round) || !players.some(({ id }) => id === game.playerId)) continue;
      spent.add(game.round);
      fresh.push({ ...game, id: firstId + fresh.length });
    }
    if (fresh.length) saved.push(...(await insertGames(transaction, fresh)));
    return games.map(({ round }) => saved.find((game) => game.round === round));
  };
  return changeBoards(db, save, games.length);
}
