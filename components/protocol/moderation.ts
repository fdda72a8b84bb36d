// What travels between /moderate/ and the server. Types only.
import type { Profile } from '../rules/profile.js';
import type { HoldReason } from './arcade.js';

/**
 * The three queues are `held` games, reported and flagged `names`, and new `top` ten entries. `board` lists a board in
 * order, and `player` the games of whoever has a name or an id.
 */
export type CaseList = 'held' | 'names' | 'top' | 'board' | 'player';

export interface CaseQuery {
  readonly list: CaseList;
  /** For `board`, its id. For `player`, a nickname or `#<id>`. */
  readonly of?: string;
  /** At most 500. */
  readonly limit?: number;
  readonly after?: string;
}

export interface CaseGame {
  readonly id: number;
  /** The id of the game that it is of, such as `pairs`. */
  readonly game: string;
  readonly board: string;
  readonly score: number;
  readonly playedAt: number;
  readonly state: 'ranked' | 'held' | 'voided';
  /** Why it was held, if it ever was. */
  readonly reason: HoldReason | null;
}

export interface Case extends Profile {
  readonly playerId: number;
  readonly isBanned: boolean;
  /** How many players have reported them, and whether the filter flagged the name, since that was last dealt with. */
  readonly reports: number;
  readonly isFlagged: boolean;
  /** A name in the queue comes with the game that was reported, or else the latest, if there is one. */
  readonly game: CaseGame | null;
}

export interface Cases {
  readonly cases: readonly Case[];
  readonly next: string | null;
  readonly waiting: Readonly<Record<'held' | 'names' | 'top', number>>;
}

/** `release` ranks a held or voided game, and takes a top-ten entry off its queue. */
export type GameAction = 'release' | 'void';
/** Each but `unban` also takes the player off the queue of names. `dismiss` does only that. */
export type PlayerAction = 'rename' | 'ban' | 'unban' | 'dismiss';

export interface Action {
  readonly action: GameAction | PlayerAction;
  /** Of games or of players, as the action takes. At most 500. */
  readonly ids: readonly number[];
  /** For renaming one player. Without it, each gets a neutral name. */
  readonly name?: string;
}

/** A player, or a player's game, that an undo left as it was. */
export interface UndoFailure {
  /** As it was before the action. */
  readonly name: string;
  /** Somebody else has their old name by now, or what the action changed has been changed again. */
  readonly cause: 'name-taken' | 'changed-since';
}

export interface LogEntry {
  readonly id: number;
  readonly action: Action['action'];
  /** Empty once they have deleted their profile. */
  readonly moderator: string;
  readonly at: number;
  /** The games or players that it changed, but for those of players who have left. */
  readonly ids: readonly number[];
  /** The first few players' names, as they were. */
  readonly names: readonly string[];
  readonly undone: {
    readonly moderator: string;
    readonly at: number;
    readonly failures?: readonly UndoFailure[];
  } | null;
}

export interface Log {
  /** The latest first. */
  readonly entries: readonly LogEntry[];
  readonly next: string | null;
}
