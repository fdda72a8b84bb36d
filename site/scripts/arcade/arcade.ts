import type { SignedIn } from '../../../components/rules/profile.js';
import type {
  GameSettings,
  GameStatistics,
  Leaderboard,
  LeaderboardQuery,
  Receipt,
  Round,
  RoundRequest,
  StoredGame,
  Submission,
} from '../../../server/protocol.js';

/** Something that the arcade could not do, with a message fit to show. */
export class ArcadeError extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** Whether asking again later could work. */
    readonly isTemporary = false,
  ) {
    super(message);
  }
}

export interface Credentials {
  readonly username: string;
  readonly password?: string;
  readonly avatar?: string;
}

/** What only a server can offer. */
export interface Online {
  logIn(credentials: Credentials): Promise<void>;
  logOut(): Promise<void>;
  hasPassword(): Promise<boolean>;
  changePassword(current: string, password: string): Promise<void>;
  settings(game: string): Promise<GameSettings | undefined>;
  saveSettings(game: string, settings: GameSettings): Promise<void>;
  sendFeedback(message: string): Promise<void>;
}

/**
 * All that the pages ask of whatever keeps the scores. `#arcade` is `remote.ts` on the served site and `local.ts` in
 * the static build. Every method rejects with an {@link ArcadeError}.
 */
export interface Arcade {
  /** Who was playing when the page loaded. */
  readonly player?: SignedIn;
  readonly storagePrefix: string;
  readonly online?: Online;
  /** The address of a route such as `/leaderboard.php?board=simon`. */
  url(route: string): string;
  avatarUrl(code: string): string;
  /** Creates the profile, or edits it. */
  register(credentials: Credentials): Promise<void>;
  startRound(request: RoundRequest): Promise<Round>;
  submit(submission: Submission): Promise<Receipt>;
  leaderboard(query: LeaderboardQuery): Promise<Leaderboard>;
  game(id: string): Promise<StoredGame>;
  statistics(): Promise<GameStatistics[]>;
  personalData(): Promise<unknown>;
  deleteProfile(): Promise<void>;
}
