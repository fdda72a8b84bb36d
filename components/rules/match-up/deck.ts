import { dealDeck, type DeckRules } from '../decks/deal.js';
import { layoutFor } from '../decks/layouts.js';
import { DEALING, Piles } from '../decks/piles.js';
import { FACES, isDifficulty, type MatchUpOptions, matchUpRules, type MatchUpState } from './rules.js';

/**
 * What may be wanted is `difficulty`, and `practice`, which has the largest table. A game is one table, of the size of set
 * that most entries have.
 */
export const matchUpWithDeck: DeckRules<MatchUpState, MatchUpOptions> = {
  rules: matchUpRules,
  options(deck, { difficulty = 'easy', practice } = {}) {
    if (!isDifficulty(difficulty)) return 'The difficulty must be easy, medium or hard.';
    const piles = new Piles(deck, DEALING);
    const pile = piles.setSizes
      .map((setSize) => piles.pile(setSize))
      .reduce((largest, other) => (other.entries.length > largest.entries.length ? other : largest));
    const sets = Math.floor((2 * FACES[practice === true ? 'hard' : difficulty].length) / pile.setSize);
    return {
      difficulty,
      layout: layoutFor(piles, pile, sets),
      ...(practice === true && { practice }),
      ...piles.options,
    };
  },
  deal: (seed, options, deck) =>
    options.layout &&
    dealDeck(
      seed,
      new Piles(deck, options.dealing ?? 1),
      [options.layout],
      () => matchUpRules.start(seed, options).table,
    ),
  level: () => 0,
};
