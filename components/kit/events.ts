import { PairsEvent } from '../elements/core/event.js';
import type { Outcome, Recording } from '../rules/game.js';
import type { Settings } from './game.js';

/** An event by which a game asks its page for something. */
export class PairsRequestEvent<Detail, Answer> extends PairsEvent<Detail> {
  /** The answer that a listener gave, if one did. */
  response?: Promise<Answer>;

  respondWith(answer: Answer | Promise<Answer>): void {
    this.response = Promise.resolve(answer);
  }
}

export interface StartDetail {
  readonly game: string;
  readonly rules: number;
  readonly options: unknown;
  /** Whether the game can be ranked, given a seed. */
  readonly ranked: boolean;
}

/**
 * A game is about to start, and can be answered with its seed. After two seconds the player may choose not to wait.
 * If the answer fails, is empty or takes twenty, the game plays unranked.
 */
export class PairsStartEvent extends PairsRequestEvent<StartDetail, string | undefined> {
  constructor(detail: StartDetail) {
    super('pairs-start', detail);
  }
}

/** A move was played. The detail is the recording so far. */
export class PairsMoveEvent extends PairsEvent<Recording> {
  constructor(recording: Recording) {
    super('pairs-move', recording);
  }
}

/** A game ended. The detail is its recording. */
export class PairsOverEvent extends PairsEvent<Recording> {
  constructor(
    recording: Recording,
    readonly outcome: Outcome,
    /** Whether it was played by the ranked rules from a seed that the page supplied. */
    readonly ranked: boolean,
    /** Why it was unranked, in the game's wording. */
    readonly reason?: string,
  ) {
    super('pairs-over', recording);
  }
}

/** The player changed a setting. The detail is all of the game's settings. */
export class PairsSettingsEvent extends PairsEvent<Settings> {
  constructor(
    settings: Settings,
    /** Those that the player has just set. */
    readonly changes: Settings = settings,
  ) {
    super('pairs-settings', settings);
  }
}

/** A row of a shared board. */
export interface Leader {
  readonly rank: number;
  readonly name: string;
  /** Points, or a time in milliseconds. */
  readonly score: number;
  /** Whether it is the player's. */
  readonly isOwn?: boolean;
}

/** A game wants the head of a shared board: so many rows, and the player's own if that is further down. */
export class PairsLeaderboardEvent extends PairsRequestEvent<
  { readonly board: string; readonly limit: number },
  readonly Leader[]
> {
  constructor(board: string, limit: number) {
    super('pairs-leaderboard', { board, limit });
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-start': PairsStartEvent;
    'pairs-move': PairsMoveEvent;
    'pairs-over': PairsOverEvent;
    'pairs-settings': PairsSettingsEvent;
    'pairs-leaderboard': PairsLeaderboardEvent;
  }
}
