import type { Deck } from '../../rules/index.js';
import { canType, faceAt } from '../../rules/recall/faces.js';
import { fold } from '../../rules/recall/spelling.js';

/** Enough for any alphabet, and for kana. Whoever needs more has an input method. */
const MOST_LETTERS = 120;
const SPECIAL = /(?![a-z])[\p{L}\p{M}]/gu;

/**
 * The letters outside a to z in some columns of a deck: the commonest, in Unicode's order. They are the whole deck's,
 * so they say nothing of one answer.
 */
export function specialLetters(deck: Deck, columns: readonly number[]): string[] {
  const counts = new Map<string, number>();
  const faces = columns.flatMap((face) => deck.map((_, entry) => faceAt(deck, { entry, face })));
  for (const { text = '', lang } of faces.filter(canType))
    for (const letter of fold(text, lang).match(SPECIAL) ?? [])
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_LETTERS)
    .map(([letter]) => letter)
    .sort();
}
