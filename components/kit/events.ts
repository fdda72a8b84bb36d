import { PairsEvent } from '../elements/core/event.js';
import type { Outcome, Recording } from '../rules/game.js';

export interface StartDetail {
  readonly game: string;
  readonly rules: number;
  readonly options: unknown;
  /** Whether the game can be ranked, given a seed. */
  readonly ranked: boolean;
}

/** A game is about to start. */
export class PairsStartEvent extends PairsEvent<StartDetail> {
  /** The answer that a listener gave, if one did. */
  response?: Promise<string | undefined>;

  constructor(detail: StartDetail) {
    super('pairs-start', detail);
  }

  /**
   * Supplies the seed. After two seconds the player may choose not to wait. If the promise fails, is empty or takes
   * twenty, the game plays unranked.
   */
  respondWith(seed: string | Promise<string | undefined>): void {
    this.response = Promise.resolve(seed);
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

export type Settings = Readonly<Record<string, string | number | boolean>>;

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

declare global {
  interface HTMLElementEventMap {
    'pairs-start': PairsStartEvent;
    'pairs-move': PairsMoveEvent;
    'pairs-over': PairsOverEvent;
    'pairs-settings': PairsSettingsEvent;
  }
}
