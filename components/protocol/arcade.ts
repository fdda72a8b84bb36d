// What travels between the pages and the server. Types only.
import type { Move } from '../rules/game.js';
import type { Profile, SignedIn } from '../rules/profile.js';

export interface ErrorReply {
  readonly error: { readonly code: string; readonly message: string };
}

/** Scores by board. */
export type Bests = Readonly<Record<string, number>>;

export interface RoundRequest {
  readonly game: string;
  readonly rules: number;
  readonly options: unknown;
}

export interface Round {
  readonly id: string;
  readonly seed: string;
  readonly bests: Bests;
  /** The same on today's boards. A room has none. */
  readonly bestsToday?: Bests;
}

export interface Submission {
  readonly round: string;
  readonly moves: readonly Move[];
}

/** Why a game is stored but not ranked: it was too lucky or too fast, or its player is kept off the boards. */
export type HoldReason = 'luck' | 'pace' | 'banned';

/** The answer to a submission. */
export interface Receipt {
  /** The stored game, for `/api/games/<id>`. */
  readonly id: number;
  readonly board: string;
  readonly score: number;
  /** Where the player's best stood on the board once this game was in. Null if it earned no entry, or is held. */
  readonly rank: number | null;
  /** The same on that day's board, where there is one. */
  readonly rankToday?: number;
  /** The game waits for a moderator. */
  readonly held?: { readonly reason: HoldReason; readonly message: string };
  readonly details: unknown;
}

export type Period = 'all' | 'day' | 'week' | 'previous-day' | 'previous-week';

export interface LeaderboardQuery {
  readonly board: string;
  readonly period?: Period;
  readonly limit: number;
  readonly after?: string;
}

export interface LeaderboardRow extends Profile {
  readonly rank: number;
  readonly score: number;
  /** The stored game that made the score. */
  readonly gameId: number;
  /** The player's bests on all of this game's boards. */
  readonly bests: Bests;
}

export interface Leaderboard {
  readonly board: string;
  /** When a day or week ends, or ended, in milliseconds since 1970. */
  readonly endsAt?: number;
  readonly total: number;
  readonly rows: readonly LeaderboardRow[];
  readonly next: string | null;
  readonly me: LeaderboardRow | null;
}

export interface StoredGame extends Profile {
  readonly board: string;
  readonly score: number;
  readonly playedAt: number;
  readonly recording: unknown;
}

export type GameSettings = Readonly<Record<string, string | number | boolean>>;

export interface Me extends Profile {
  readonly hasPassword: boolean;
  /** False too once the password has changed, until `POST /api/me/recovery-code` makes a new one. */
  readonly hasRecoveryCode?: boolean;
  readonly isModerator?: true;
  /** By game. */
  readonly settings: Readonly<Record<string, GameSettings>>;
}

/** The answer to `POST /api/me/recovery-code`. It is shown once, and replaces any earlier one. */
export interface RecoveryCode {
  readonly recoveryCode: string;
}

/** Who is logged in now. */
export interface Presence {
  readonly player: SignedIn | null;
  /** The nickname that a moderator took away, until `DELETE /api/me/rename-notice` says that the player was told. */
  readonly renamedFrom?: string;
  /** By game. */
  readonly settings: Me['settings'];
  readonly bests: Bests;
}

export interface GameStatistics {
  readonly game: string;
  /** Every start and restart, finished or not. */
  readonly played: number;
  /** Total points over games played, or the mean of the finished times; to five decimal places. */
  readonly average: number;
  readonly bests: readonly { readonly board: string; readonly score: number; readonly rank: number }[];
  /** Oldest first. */
  readonly recent: readonly {
    readonly board: string;
    readonly score: number;
    readonly playedAt: number;
    readonly details: unknown;
  }[];
}
