import { type Generated, type Kysely, SqliteIntrospector } from 'kysely';
import type { HoldReason } from '../../components/protocol/arcade.js';
import type { Action } from '../../components/protocol/moderation.js';
import type { BrandTable } from './brand-table.js';
import type { DeckTables } from './deck-tables.js';
import type { RoomTables } from './rooms/tables.js';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** A game is `held` or a new `top` entry until a moderator has `released` or `voided` it. */
export type Review = 'held' | 'top' | 'released' | 'voided';

/** Times are milliseconds since 1970. */
export interface Schema extends BrandTable, DeckTables, RoomTables {
  /** One row. */
  arcade: {
    secret: string;
    /** The one that the days' and weeks' boards follow. */
    time_zone: string | null;
  };
  players: {
    id: Generated<number>;
    name: string;
    name_key: string;
    avatar: string;
    password_hash: string | null;
    recovery_hash: string | null;
    created_at: number;
    /** See `locks.ts`. */
    revision: Generated<number>;
    is_banned: Generated<Flag>;
    is_moderator: Generated<Flag>;
  };
  sessions: { key_hash: string; player_id: number; created_at: number; renewed_at: number };
  /** The browsers that a player has logged in from. */
  known_browsers: { player_id: number; tag: string; seen_at: number };
  /** The names that moderators have taken from a player. */
  former_names: { player_id: number; name_key: string; name: string; renamed_at: number; is_told: Flag };
  invites: { token_hash: string; expires_at: number };
  games: {
    id: number;
    round: string;
    player_id: number;
    game: string;
    board: string;
    score: number;
    /** As the receipt gave them. */
    rank: number | null;
    rank_today: number | null;
    /** JSON. */
    details: string;
    /** JSON. */
    recording: string;
    played_at: number;
  };
  /** One row a game. */
  entries: {
    player_id: number;
    game_id: number;
    /** For a room's game, its activity's scope: see `rooms/contents.ts`. */
    room: string | null;
    played_at: number;
    /** JSON: see `entries.ts`. */
    scores: string;
    review: Review | null;
    /** Why it was not ranked, if it ever was not. */
    reason: HoldReason | null;
  };
  /** The rounds of games that were removed, until they expire. */
  spent_rounds: { round: string; played_at: number };
  boards: { key: string; revision: number; expires_at: number | null };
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
  reports: { player_id: number; reporter_id: number; name: string; game_id: number | null; is_open: Flag };
  moderation_log: {
    id: Generated<number>;
    action: Action['action'];
    /** Their name at the time, and empty once they have left. */
    moderator: string;
    moderator_id: number | null;
    made_at: number;
    /** JSON: see `moderation/changes.ts`. */
    changes: string;
    undone_by: string | null;
    undoer_id: number | null;
    undone_at: number | null;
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

export const engineOf = (db: Database): Engine =>
  db.introspection instanceof SqliteIntrospector ? 'sqlite' : 'postgres';

/** Hears how a long job is getting on. */
export type Progress = (done: number, total: number) => void;

export type ShowProgress = (doing: string) => Progress;
