// Every game's entries are kept. The boards hold each player's best of them, and can be worked out again from them.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Calendar, Span } from '../calendar.js';
import type { Database, Flag, Review, Schema } from './schema.js';

/** What a game earned on one of its rules' boards. A dated one also counts for the day and the week. */
export type Score = readonly [board: string, score: number, sortKey: number, isDated: Flag];

/** A game's entries, as they count for the boards. */
export interface Entered {
  readonly playerId: number;
  readonly gameId: number;
  readonly room: string | null;
  readonly playedAt: number;
  readonly scores: readonly Score[];
}

export interface BoardKey {
  readonly key: string;
  readonly expiresAt?: number;
}

/** What the store knows a board by: its id, its day or week, and its room. The arcade's all-time key is the id. */
export function boardKey(id: string, span?: Span, room?: string | null): string {
  return id + (span ? `@${span.name}` : '') + (room ? `#${room}` : '');
}

export type Place = Schema['bests'] & Pick<BoardKey, 'expiresAt'>;

/** A game's row on each board that it counts for, leaving out days and weeks that are no longer shown. */
export function placesOf(game: Entered, calendar: Calendar, now: number): Place[] {
  const isRecent = game.playedAt >= calendar.at(now)['previous-week'].startsAt;
  const { day, week } = calendar.at(isRecent ? game.playedAt : now);
  const spans = isRecent ? [day, week].filter(({ expiresAt }) => expiresAt > now) : [];
  return game.scores.flatMap(([id, score, sortKey, isDated]) =>
    [undefined, ...(isDated ? spans : [])].map((span) => ({
      player_id: game.playerId,
      board: boardKey(id, span, game.room),
      score,
      sort_key: sortKey,
      game_id: game.gameId,
      expiresAt: span?.expiresAt,
    })),
  );
}

export const boardOf = ({ board, expiresAt }: Place): BoardKey => ({ key: board, expiresAt });

export const isRanked = (review: Review | null): boolean => review !== 'held' && review !== 'voided';

/** {@link isRanked}, for a query of `entries`. */
export const IS_RANKED = sql<boolean>`coalesce(entries.review, '') not in ('held', 'voided')`;

export function gamesWithEntries(db: Database): SelectQueryBuilder<Schema, 'games' | 'entries', object> {
  return db.selectFrom('games').innerJoin('entries', (join) =>
    // Without the plus sign PostgreSQL may find both sides by their player, and compare each row with every other.
    join
      .on('entries.player_id', '=', sql<number>`+games.player_id`)
      .onRef('entries.game_id', '=', 'games.id'),
  );
}
