import type { Generated, Kysely } from 'kysely';
import type { DeckTables } from './deck-tables.js';

/** Times are milliseconds since 1970. */
export interface Schema extends DeckTables {
  /** One row. */
  arcade: {
    secret: string;
    /** Rises when a board changes or a session ends. Games take their ids from it, in order of arrival. */
    revision: number;
  };
  players: {
    id: Generated<number>;
    name: string;
    name_key: string;
    avatar: string;
    password_hash: string | null;
    created_at: number;
  };
  sessions: { key_hash: string; player_id: number; created_at: number; renewed_at: number };
  games: {
    id: number;
    round: string;
    player_id: number;
    game: string;
    board: string;
    score: number;
    rank: number | null;
    /** JSON. */
    details: string;
    /** JSON. */
    recording: string;
    played_at: number;
  };
  /** A board is its rows here in order of `sort_key`, then `game_id`. */
  bests: { player_id: number; board: string; score: number; sort_key: number; game_id: number };
  /** Each board cut into runs, by where each begins. See `ranks.ts`. */
  rank_blocks: { board: string; sort_key: number; game_id: number; size: number };
  plays: { player_id: number; game: string; count: number };
  settings: {
    player_id: number;
    game: string;
    /** JSON. */
    settings: string;
  };
  feedback: {
    id: Generated<number>;
    message: string;
    created_at: number;
    mail_due_at: number | null;
    mailed_at: number | null;
  };
  throttles: { key: string; count: number; resets_at: number };
}

export type Database = Kysely<Schema>;

export type Engine = 'sqlite' | 'postgres';
