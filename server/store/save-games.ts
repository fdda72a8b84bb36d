import type { Calendar } from '../calendar.js';
import type { HoldReason } from '../../components/protocol/arcade.js';
import { raiseBests } from './bests.js';
import { boardKey, boardOf, gamesWithEntries, type Place, placesOf, type Score } from './entries.js';
import { lockBoards, lockPlayers } from './locks.js';
import { countPlay } from './plays.js';
import { RANK_OF_ENTRY } from './ranks.js';
import { countGame, findOrphans, type RoomResult } from './rooms/count-games.js';
import type { Database, Review } from './schema.js';
import { takeIds } from './sequences.js';
import { ROW_BYTES } from './storage.js';

export interface NewGame {
  /** What makes the game single use. */
  readonly round: string;
  readonly playerId: number;
  /** The scope of the activity whose boards it is for, in place of the arcade's, and what else it means there. */
  readonly room?: string;
  readonly result?: RoomResult;
  /** It is kept, but counts on no board. */
  readonly isVoid?: boolean;
  readonly game: string;
  readonly board: string;
  readonly score: number;
  readonly scores: readonly Score[];
  /** Why it is to wait for a moderator. */
  readonly held?: HoldReason;
  readonly details: string;
  readonly recording: string;
  readonly playedAt: number;
  /** Whether its start is already among the player's games played. A guest's is not. */
  readonly counted: boolean;
}

export interface SavedGame extends Pick<NewGame, 'round' | 'board' | 'score' | 'details'> {
  readonly id: number;
  readonly rank: number | null;
  readonly rankToday: number | null;
  readonly reason: HoldReason | null;
}

/** Why a game was not stored: its player is gone, or its round's game has been removed. */
export type NotSaved = 'no-player' | 'spent';

interface Arrival extends NewGame {
  readonly id: number;
  readonly reason: HoldReason | null;
}

/** An entry this high on one of the arcade's all-time boards is shown to the moderators. */
const REVIEWED_RANKS = 10;

/** Both are ASCII. */
export const bytesOf = ({ recording, details }: Pick<NewGame, 'recording' | 'details'>): number =>
  recording.length + details.length;

export function findSaved(db: Database, rounds: readonly string[]): Promise<SavedGame[]> {
  return gamesWithEntries(db)
    .select(['id', 'round', 'board', 'score', 'rank', 'rank_today as rankToday', 'reason', 'details'])
    .where('round', 'in', rounds)
    .execute();
}

/** A player's own games go only with the player. A guest's round could come back as somebody else's, and a room starts afresh. */
async function findSpent(db: Database, games: readonly NewGame[]): Promise<string[]> {
  const rounds = games.filter(({ counted, room }) => !counted || room).map(({ round }) => round);
  if (!rounds.length) return [];
  const spent = await db.selectFrom('spent_rounds').select('round').where('round', 'in', rounds).execute();
  return [...spent.map(({ round }) => round), ...(await findOrphans(db, games))];
}

const places = (game: NewGame, gameId: number, calendar: Calendar): Place[] =>
  placesOf({ ...game, room: game.room ?? null, gameId }, calendar, game.playedAt);

/** Enters games on the boards, and gives where each one's player then stands, for all time and for today. */
async function enter(
  db: Database,
  games: readonly Arrival[],
  calendar: Calendar,
): Promise<Map<Arrival, ({ rank: number; game_id: number } | undefined)[]>> {
  const ranked = games.filter(({ reason, isVoid }) => !reason && !isVoid);
  await raiseBests(
    db,
    ranked.flatMap((game) => places(game, game.id, calendar)),
  );
  const entered = ranked.filter(({ board, scores }) => scores.some(([id]) => id === board));
  if (!entered.length) return new Map();
  const keysOf = ({ board, room, playedAt }: NewGame): string[] =>
    [undefined, calendar.at(playedAt).day].map((span) => boardKey(board, span, room));
  const standings = await db
    .selectFrom('bests as entry')
    .select(['player_id', 'board', 'game_id', RANK_OF_ENTRY.as('rank')])
    .where(
      'player_id',
      'in',
      entered.map(({ playerId }) => playerId),
    )
    .where('board', 'in', [...new Set(entered.flatMap(keysOf))])
    .execute();
  return new Map(
    entered.map((game) => [
      game,
      keysOf(game).map((key) =>
        standings.find((row) => row.player_id === game.playerId && row.board === key),
      ),
    ]),
  );
}

async function insertGames(
  db: Database,
  games: readonly Arrival[],
  calendar: Calendar,
): Promise<SavedGame[]> {
  const standings = await enter(db, games, calendar);
  const saved = games.map((game) => {
    const [allTime, today] = standings.get(game) ?? [];
    const isNewTop = !game.room && allTime?.game_id === game.id && allTime.rank <= REVIEWED_RANKS;
    const review: Review | null = game.held ? 'held' : game.isVoid ? 'voided' : isNewTop ? 'top' : null;
    return { ...game, review, rank: allTime?.rank ?? null, rankToday: today?.rank ?? null };
  });
  await db
    .insertInto('games')
    .values(
      saved.map(
        ({ id, round, playerId, game, board, score, rank, rankToday, details, recording, playedAt }) => ({
          id,
          round,
          game,
          board,
          score,
          rank,
          details,
          recording,
          player_id: playerId,
          rank_today: rankToday,
          played_at: playedAt,
        }),
      ),
    )
    .execute();
  await db
    .insertInto('entries')
    .values(
      saved.map(({ id, playerId, room, playedAt, scores, review, reason }) => ({
        player_id: playerId,
        game_id: id,
        room: room ?? null,
        played_at: playedAt,
        scores: JSON.stringify(scores),
        review,
        reason,
      })),
    )
    .execute();
  for (const game of games) {
    if (!game.counted) await countPlay(db, game.playerId, game.game);
    if (!game.result) continue;
    const { id, playerId: memberId, playedAt, held, isVoid } = game;
    const standing = held ? 'held' : isVoid ? 'void' : 'ranked';
    await countGame(db, {
      ...game.result,
      id,
      memberId,
      playedAt,
      standing,
      bytes: bytesOf(game) + ROW_BYTES,
    });
  }
  return saved;
}

/** Commits games together, each round once, and gives what is stored for each. */
export function saveGames(
  db: Database,
  games: readonly NewGame[],
  calendar: Calendar,
): Promise<(SavedGame | NotSaved)[]> {
  return db.transaction().execute(async (transaction) => {
    const players = await lockPlayers(
      transaction,
      games.map(({ playerId }) => playerId),
    );
    const isBanned = new Map(players.map((player) => [player.id, player.isBanned]));
    const present = games.filter(({ playerId }) => isBanned.has(playerId));
    // With the headline board even if it earned no entry, so that two who submit one round take turns.
    await lockBoards(
      transaction,
      present.flatMap((game) => [
        { key: boardKey(game.board, undefined, game.room) },
        ...places(game, 0, calendar).map(boardOf),
      ]),
    );
    // Taken under the lock, ids are in the order in which games reached a board, on whichever server. They break ties.
    const ids = await takeIds(transaction, 'games', games.length);
    const saved = await findSaved(
      transaction,
      games.map(({ round }) => round),
    );
    const spent = await findSpent(transaction, games);
    const taken = new Set([...spent, ...saved.map(({ round }) => round)]);
    const arrivals: Arrival[] = [];
    for (const game of present) {
      if (taken.has(game.round)) continue;
      taken.add(game.round);
      const reason = game.held ?? (isBanned.get(game.playerId) ? 'banned' : null);
      arrivals.push({ ...game, id: ids[arrivals.length] as number, reason });
    }
    if (arrivals.length) saved.push(...(await insertGames(transaction, arrivals, calendar)));
    return games.map(
      ({ round }) =>
        saved.find((game) => game.round === round) ?? (spent.includes(round) ? 'spent' : 'no-player'),
    );
  });
}
