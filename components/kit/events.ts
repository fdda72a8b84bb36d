import { PairsEvent } from '../elements/core/event.js';
import type { Leader } from '../rules/boards.js';
import type { GameOutcome, Recording } from '../rules/game.js';
import type { Round } from '../rules/round.js';
import type { GameState, Settings } from './game.js';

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
  /** Whether the game can be ranked, given a round. */
  readonly ranked: boolean;
}

/** A round, or only its seed; or why the game will not count, which the player is then told before it starts. */
export type StartAnswer = Round | string | { readonly unranked: string } | undefined;

/**
 * A game is about to start, and can be answered with its round. After two seconds the player may choose not to wait.
 * If the answer fails, is empty or takes twenty, the game plays unranked.
 */
export class PairsStartEvent extends PairsRequestEvent<StartDetail, StartAnswer> {
  constructor(detail: StartDetail) {
    super('pairs-start', detail);
  }
}

/** The game's state changed. The detail is the new one, or `starting` while it waits for its round. */
export class PairsStateEvent extends PairsEvent<GameState | 'starting'> {
  constructor(
    state: GameState | 'starting',
    /** The round, with its moves and play time so far. For `idle`, the one that was dropped. */
    readonly round?: Round,
  ) {
    super('pairs-state', state);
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
  /** Whether it was played by the ranked rules in a round that the page supplied. */
  readonly ranked: boolean;

  constructor(
    recording: Recording,
    readonly outcome: GameOutcome,
    /** The round that it was played in, even if that was dealt on an earlier visit. */
    readonly round: Round,
    /** Why it was unranked, in the game's wording. */
    readonly reason?: string,
  ) {
    super('pairs-over', recording);
    this.ranked = reason === undefined;
  }
}

/** The player changed a setting. The detail is all of their own settings, whatever the page has fixed. */
export class PairsSettingsEvent extends PairsEvent<Settings> {
  constructor(
    settings: Settings,
    /** Those that the player has just set. */
    readonly changes: Settings = settings,
  ) {
    super('pairs-settings', settings);
  }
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
    'pairs-state': PairsStateEvent;
    'pairs-move': PairsMoveEvent;
    'pairs-over': PairsOverEvent;
    'pairs-settings': PairsSettingsEvent;
    'pairs-leaderboard': PairsLeaderboardEvent;
  }
}
