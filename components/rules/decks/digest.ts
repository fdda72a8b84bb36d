import { type Deck, NO_LIMITS, readDeck } from '../deck.js';
import { createRandom } from '../random.js';

/** Tells whether cards have changed. It keeps no secret, and `crypto.subtle` is missing on a local network's HTTP. */
export const digestOf = (deck: Deck): string =>
  createRandom(JSON.stringify(readDeck(deck, NO_LIMITS).deck ?? []))
    .below(2 ** 32)
    .toString(36);
