// A correction reaches everyone who has the deck's link, so the maker first looks for signs that it is not meant.
import type { StoredDeck } from '../../../components/protocol/decks.js';
import { type Deck, type DeckEntry, facesOf, noteOf } from '../../../components/rules/deck.js';
import { tidy } from '../../scripts/decks/list/cell.js';
import { fromDeck } from '../../scripts/decks/list/from-deck.js';
import { type MadeDeck, toDeck } from '../../scripts/decks/list/to-deck.js';
import { isStoredAddress } from './medium.js';

/** Each is the phrase that says so. */
export type Doubt = 'changedElsewhere' | 'otherList' | 'losesParts';

const wordsOf = (entry: DeckEntry): string[] => facesOf(entry).map(({ description = '' }) => description);

/** As when next week's list is pasted over this week's. */
function isOtherList(stored: Deck, edited: Deck): boolean {
  const words = new Set(edited.flatMap(wordsOf));
  const kept = stored.filter((entry) => wordsOf(entry).some((word) => words.has(word)));
  return kept.length < stored.length / 2;
}

const partsOf = (deck: Deck): string[] =>
  deck
    .flatMap((entry) => [
      noteOf(entry),
      ...facesOf(entry).flatMap(({ text, description, image, audio }) => [text, description, image, audio]),
    ])
    .flatMap((part) => (part ? tidy(part) : []));

/** A program can store what the table has no place for, such as a picture's caption or another site's sound. */
function fitsTable(deck: Deck): boolean {
  const again = toDeck(fromDeck(deck, String), (name) => (isStoredAddress(name) ? name : undefined));
  const kept = new Set(partsOf(again.deck));
  return partsOf(deck).every((part) => kept.has(part));
}

/** `revision` is the one that the draft began from. */
export function doubtAbout(
  latest: StoredDeck,
  revision: number,
  { deck, remarks }: MadeDeck,
): Doubt | undefined {
  if ((latest.revision ?? 1) !== revision) return 'changedElsewhere';
  if (isOtherList(latest.deck, deck)) return 'otherList';
  const lacksMedia = remarks.some(({ phrase }) => phrase === 'missingMedia');
  return lacksMedia || !fitsTable(latest.deck) ? 'losesParts' : undefined;
}
