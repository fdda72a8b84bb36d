import { advance, type Move, type Recording, type Rules } from '../../rules/game.js';

/** A game as it stood at one moment of its replay. */
export interface Moment<State> {
  readonly game: State;
  /** The play time. */
  readonly time: number;
  /** The play time shown just before, when the replay ran on to here rather than jumped. */
  readonly since?: number;
  /** The move that led here, when the replay ran through it. */
  readonly played?: { readonly move: Move; readonly before: State };
}

interface Step<State> extends Moment<State> {
  /** Its place on the timeline. */
  readonly at: number;
}

/** The clock stops between levels, so a replay adds a moment to see each cleared one. */
const LEVEL_BREAK_MS = 1200;

/** Every state of a legal recording, laid out in time. */
export class Timeline<State> {
  readonly length: number;
  /** Where each level begins. */
  readonly levelStarts = [0];
  private readonly steps: Step<State>[];

  constructor(
    private readonly rules: Rules<State>,
    { seed, options, deck, moves }: Recording,
  ) {
    let step: Step<State> = { game: rules.start(seed, options, deck), time: 0, at: 0 };
    this.steps = [step];
    for (const move of moves) {
      const before = step.game;
      const isAfterBreak = rules.phase(before) === 'level-clear';
      const wait = isAfterBreak ? LEVEL_BREAK_MS : move.t - step.time;
      const game = advance(rules, before, move) as State;
      step = { game, time: move.t, at: step.at + wait, played: { move, before } };
      this.steps.push(step);
      if (isAfterBreak && rules.phase(game) === 'playing') this.levelStarts.push(step.at);
    }
    this.length = step.at;
  }

  /** The game at a position. */
  at(position: number): Moment<State> {
    const { game, time, at } = this.steps.findLast((step) => step.at <= position) as Step<State>;
    return { game, time: this.rules.phase(game) === 'playing' ? time + Math.floor(position - at) : time };
  }

  /** What a viewer sees from just after one position up to another: each move, and then the moment itself. */
  between(from: number, to: number): Moment<State>[] {
    const moments = [...this.steps.filter(({ at }) => at > from && at <= to), this.at(to)];
    return moments.map((moment, index) => ({ ...moment, since: (moments[index - 1] ?? this.at(from)).time }));
  }
}
