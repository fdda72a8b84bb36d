import { advance, type Recording, type Rules } from '../../../components/rules/game.js';
import type { Table } from '../../../components/rules/matching.js';
import { LEVELS } from '../../../components/rules/pairs/levels.js';
import type { PairsOptions } from '../../../components/rules/pairs/rules.js';

/** The rules of a game that is played on a table of cards. */
export type CardRules = Rules<{ readonly table: Table }>;

/** One player's run through a deal. */
export class Run {
  readonly state: { readonly table: Table };
  /** When each set was made, and how many cards were matched by then. */
  private readonly sets: { t: number; matched: number }[] = [];
  private readonly cards: number;
  /** The play time at which this run's race began. Undefined if it has yet to. */
  readonly startedAt?: number;
  attempts = 0;
  raceTime = 0;

  constructor(rules: CardRules, { game, seed, options, moves }: Recording) {
    this.state = rules.start(seed, options);
    const levels = game === 'pairs' ? ((options as PairsOptions).levels ?? LEVELS) : undefined;
    this.cards = levels?.reduce((sum, { cards }) => sum + cards, 0) ?? this.state.table.cards.length;
    // The clock of Pairs runs from the deal, and that of Match-up from the first card.
    this.startedAt = levels ? 0 : moves[0]?.t;
    for (const move of moves) {
      const before = this.state.table;
      this.state = advance(rules, this.state, move) as { table: Table };
      const { matched, attempts, setSize } = this.state.table;
      this.raceTime = move.t - (this.startedAt ?? 0);
      if (attempts > before.attempts) this.attempts++;
      if (matched.length > before.matched.length) {
        this.sets.push({ t: this.raceTime, matched: (this.sets.at(-1)?.matched ?? 0) + setSize });
      }
    }
  }

  /** The share of all cards that were matched by a time in the race. */
  progress(raceTime = Infinity): number {
    return (this.sets.findLast(({ t }) => t <= raceTime)?.matched ?? 0) / this.cards;
  }
}
