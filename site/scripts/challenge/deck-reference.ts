import type { Deck } from '../../../components/rules/deck.js';
import { digestOf } from '../../../components/rules/decks/digest.js';
import type { Recording } from '../../../components/rules/game.js';
import type { DeckReference } from './link.js';

/** Undefined unless the game was played with all of a stored deck, as practice of a few entries is not. */
export function referenceFor(
  recording: Recording | undefined,
  { id, deck }: { readonly id?: string; readonly deck?: Deck },
): DeckReference | undefined {
  if (!id || !deck || !recording?.deck) return undefined;
  const digest = digestOf(deck);
  return digest === digestOf(recording.deck) ? { id, digest } : undefined;
}
