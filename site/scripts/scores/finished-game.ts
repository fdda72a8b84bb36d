import type { Board, Outcome, Recording } from '../../../components/rules/game.js';
import type { Bests, Submission } from '../../../components/protocol/arcade.js';

export interface FinishedGame {
  readonly recording: Recording;
  readonly outcome: Outcome;
  readonly boards: readonly Board[];
  /** The player's, from before this game. */
  readonly bests: Bests;
  /** What to submit. An unranked game has none, and a reason. */
  readonly submission?: Submission;
  readonly reason?: string;
}
