import type { Backend } from '../../../components/client/backend.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { SafeStorage } from '../../../components/platform/storage.js';
import type { SignedIn } from '../../../components/rules/profile.js';
import type {
  GameSettings,
  GameStatistics,
  Leaderboard,
  LeaderboardQuery,
  Me,
  Presence,
  Receipt,
  StoredGame,
  Submission,
} from '../../../components/protocol/arcade.js';

/** The code of a refusal because the page was drawn for someone else. It is also fired on the document. */
export const WRONG_PLAYER = 'wrong-player';

/** Has the page check its session if the error says that the player has changed. */
export function reportIfWrongPlayer(error: ArcadeError): ArcadeError {
  if (error.code === WRONG_PLAYER) document.dispatchEvent(new Event(WRONG_PLAYER));
  return error;
}

export interface Credentials {
  readonly username: string;
  readonly password?: string;
  readonly avatar?: string;
  /** With `password`, a profile that would have none is refused. */
  readonly needs?: string;
  readonly invite?: string;
}

/** What only a server can offer. */
export interface Online {
  logIn(credentials: Credentials): Promise<void>;
  logOut(): Promise<void>;
  me(): Promise<Me>;
  /** A page of a board with nobody's own row. It may be a second old, and any cache may give it. */
  sharedLeaderboard(query: LeaderboardQuery): Promise<Leaderboard>;
  changePassword(current: string, password: string): Promise<void>;
  /** Ends any earlier code. */
  newRecoveryCode(password: string): Promise<string>;
  dismissRenameNotice(): Promise<void>;
  /** Gives all of the game's settings, with any that were changed on another device. */
  changeSettings(game: string, changes: GameSettings): Promise<GameSettings>;
  sendFeedback(message: string): Promise<void>;
  /** Asks the moderators to look at a game and its player. */
  report(gameId: number): Promise<void>;
}

/**
 * All that the pages ask of whatever keeps the scores. `#arcade` is `remote.ts` on the served site and `local.ts` in
 * the static build. Every method rejects with an {@link ArcadeError}, and acts only for `player`.
 */
export interface Arcade extends Backend {
  /** Whom the page was drawn for. */
  readonly player?: SignedIn;
  /** All that this arcade keeps in the browser, for everyone. */
  readonly storage: SafeStorage;
  readonly online?: Online;
  /** The address of a route such as `/leaderboard.php?board=simon`. */
  url(route: string): string;
  avatarUrl(code: string): string;
  /** Who is logged in now. */
  presence(): Promise<Presence>;
  /** Creates the profile, or changes the fields of it that are given. */
  register(credentials: Partial<Credentials>): Promise<void>;
  /** A guest's page can submit for the player whom the guest has become. */
  submit(submission: Submission, playerId?: string): Promise<Receipt>;
  game(id: string): Promise<StoredGame>;
  statistics(): Promise<GameStatistics[]>;
  personalData(): Promise<unknown>;
  deleteProfile(): Promise<void>;
}
