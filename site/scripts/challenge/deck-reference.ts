import { type Deck, NO_LIMITS, readDeck } from '../../../components/rules/deck.js';
import type { Recording } from '../../../components/rules/game.js';
import { createRandom } from '../../../components/rules/random.js';
import type { DeckReference } from './link.js';

/** Tells whether cards have changed. It keeps no secret, and `crypto.subtle` is missing on a local network's HTTP. */
export const digestOf = (deck: Deck): string =>
  createRandom(JSON.stringify(readDeck(deck, NO_LIMITS).deck ?? []))
    .below(2 ** 32)
    .toString(36);

/** Undefined unless the game was played with all of a stored deck, as practice of a few entries is not. */
export function referenceFor(
  recording: Recording | undefined,
  { id, deck }: { readonly id?: string; readonly deck?: Deck },
): DeckReference | undefined {
  if (!id || !deck || !recording?.deck) return undefined;
  const digest = digestOf(deck);
  return digest === digestOf(recording.deck) ? { id, digest } : undefined;
}
