import { advance, type Progress, type Recording, type Rules } from '../../../components/rules/game.js';

/** One player's run through a deal. */
export class Run {
  readonly state: unknown;
  /** The play time at which this run's race began. Undefined if it has yet to. */
  readonly startedAt?: number;
  raceTime = 0;

  private readonly steps: (Progress & { readonly t: number })[] = [];

  /** A game whose rules give no progress is measured against `scoreToBeat`, which by default is its own. */
  constructor(rules: Rules, { seed, options, moves }: Recording, scoreToBeat?: number) {
    const states = [rules.start(seed, options)];
    for (const move of moves) states.push(advance(rules, states.at(-1), move));
    this.state = states.at(-1);
    // A game against the clock is timed from its first move.
    this.startedAt = rules.boards[0]?.unit === 'points' ? 0 : moves[0]?.t;
    const goal = scoreToBeat ?? rules.outcome(this.state).score;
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
