import {
  advance,
  type Board,
  type Progress,
  type Recording,
  type Rules,
} from '../../../components/rules/game.js';

/** How one player's game went, move by move. */
export class Timeline {
  readonly board: Board;
  readonly score: number;
  readonly isOver: boolean;
  /** The play time at which this game's race began. Undefined if it has yet to. */
  readonly startedAt?: number;
  raceTime = 0;

  private readonly steps: (Progress & { readonly t: number })[] = [];

  /** A game whose rules give no progress is measured against `scoreToBeat`, which by default is its own. */
  constructor(
    readonly rules: Rules,
    readonly recording: Recording,
    scoreToBeat?: number,
  ) {
    const { seed, options, deck, moves } = recording;
    const states = [rules.start(seed, options, deck)];
    for (const move of moves) states.push(advance(rules, states.at(-1), move));
    this.board = rules.boards[0] as Board;
    this.score = rules.outcome(states.at(-1)).score;
    this.isOver = rules.phase(states.at(-1)) === 'over';
    // A game against the clock is timed from its first move.
    this.startedAt = this.board.unit === 'points' ? 0 : moves[0]?.t;
    const goal = scoreToBeat ?? this.score;
    for (const [index, { t }] of moves.entries()) {
      const state = states[index + 1];
      this.raceTime = t - (this.startedAt ?? 0);
      this.steps.push({
        t: this.raceTime,
        ...(rules.progress?.(state) ?? { share: rules.outcome(state).score / (goal || 1) }),
      });
    }
  }

  /** How far it had got by a time in the race. */
  progress(raceTime = Infinity): Progress {
    return this.steps.findLast(({ t }) => t <= raceTime) ?? { share: 0 };
  }
}
