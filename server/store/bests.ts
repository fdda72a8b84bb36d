import { type ExpressionBuilder, type Expression, sql, type SqlBool } from 'kysely';
import type { Calendar } from '../calendar.js';
import { inChunks } from './chunks.js';
import { boardOf, type Entered, IS_RANKED, type Place, placesOf, type Score } from './entries.js';
import { lockBoards } from './locks.js';
import { splitBlocks } from './ranks.js';
import type { Database, Schema } from './schema.js';

const ENTRIES_AT_A_TIME = 2000;
/** Looking for oversized blocks reads every block, and one that is a little too large does no harm. */
const GAMES_BETWEEN_SPLITS = 128;

const slot = ({ player_id, board }: Pick<Place, 'player_id' | 'board'>): string => `${player_id} ${board}`;

/** Keeps each player's best place on each board. Of equal ones, the first given stays. */
function keepBests(places: readonly Place[], bests = new Map<string, Place>()): Map<string, Place> {
  for (const place of places)
    if (place.sort_key < (bests.get(slot(place))?.sort_key ?? Infinity)) bests.set(slot(place), place);
  return bests;
}

/** Enters places where they beat the player's best. Their boards must be locked. */
export async function raiseBests(transaction: Database, places: readonly Place[]): Promise<void> {
  // One statement may not touch a row twice, so a player's places compete here first.
  for (const bests of inChunks([...keepBests(places).values()])) {
    await transaction
      .insertInto('bests')
      .values(
        bests.map(({ player_id, board, score, sort_key, game_id }) => ({
          player_id,
          board,
          score,
          sort_key,
          game_id,
        })),
      )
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
  }
  if (places.some(({ game_id }) => game_id % GAMES_BETWEEN_SPLITS === 0))
    await splitBlocks(transaction, [...new Set(places.map(({ board }) => board))]);
}

/** The entries that count for the boards, a few at a time, with each player's in the order of their games. */
export async function* rankedEntries(
  db: Database,
  filter: (where: ExpressionBuilder<Schema, 'entries'>) => Expression<SqlBool>,
): AsyncGenerator<Entered[]> {
  const inOrder = db
    .selectFrom('entries')
    .select(['player_id as playerId', 'game_id as gameId', 'room', 'played_at as playedAt', 'scores'])
    .where(filter)
    .where(IS_RANKED)
    .where(sql<boolean>`(select is_banned from players where id = entries.player_id) = 0`)
    .orderBy('player_id')
    .orderBy('game_id')
    .limit(ENTRIES_AT_A_TIME);
  let rows = await inOrder.execute();
  while (rows.length) {
    yield rows.map((row) => ({ ...row, scores: JSON.parse(row.scores) as Score[] }));
    const last = rows.at(-1);
    rows = await inOrder
      .where(sql<boolean>`(player_id, game_id) > (${last?.playerId}, ${last?.gameId})`)
      .execute();
  }
}

/**
 * Works out players' bests afresh, after a change to which of their games count. The players must be locked, and no
 * board yet.
 */
export async function deriveBests(
  transaction: Database,
  playerIds: readonly number[],
  calendar: Calendar,
  now: number,
): Promise<void> {
  if (!playerIds.length) return;
  const bests = new Map<string, Place>();
  for await (const games of rankedEntries(transaction, (where) => where('player_id', 'in', playerIds)))
    keepBests(
      games.flatMap((game) => placesOf(game, calendar, now)),
      bests,
    );

  const shown = await transaction
    .selectFrom('bests')
    .selectAll()
    .where('player_id', 'in', playerIds)
    .execute();
  const outdated = shown.filter((row) => bests.get(slot(row))?.game_id !== row.game_id);
  await lockBoards(transaction, [
    ...shown.map(({ board }) => ({ key: board })),
    ...[...bests.values()].map(boardOf),
  ]);
  for (const board of new Set(outdated.map((row) => row.board))) {
    const players = outdated.filter((row) => row.board === board).map((row) => row.player_id);
    await transaction
      .deleteFrom('bests')
      .where('board', '=', board)
      .where('player_id', 'in', players)
      .execute();
  }
  await raiseBests(transaction, [...bests.values()]);
}
