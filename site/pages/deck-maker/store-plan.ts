// Whether storing a draft makes a deck or corrects one.
import type { DeckSummary, StoredDeck } from '../../../components/protocol/decks.js';
import type { Deck } from '../../../components/rules/deck.js';
import { LONGEST_TITLE } from '../../scripts/decks/link.js';
import type { MadeDeck } from '../../scripts/decks/list/to-deck.js';
import { titleOf } from '../../scripts/decks/say-shared.js';
import { correctDeck, storedDeck, storeDeck } from '../../scripts/decks/stored-decks.js';
import { CorrectionDialog } from './correction-dialog.js';
import { doubtAbout } from './correction-doubt.js';
import type { Draft } from './draft.js';
import { say } from './say.js';
import { isRefusal } from './store-deck.js';

export interface StorePlan {
  readonly isCorrection: boolean;
  readonly send: (deck: Deck, brand?: string | null) => Promise<DeckSummary>;
}

const newDeck = (title: string): StorePlan => ({
  isCorrection: false,
  send: (deck, brand) => storeDeck({ title, deck, brand: brand ?? undefined }),
});

/** With the same title and cards, it would be the same deck. */
const copy = (original: StoredDeck, title: string): StorePlan =>
  newDeck(
    title === original.title ? say('copyTitle', { title: titleOf(original) }).slice(-LONGEST_TITLE) : title,
  );

const correction = ({ id, revision = 1 }: StoredDeck, title: string): StorePlan => ({
  isCorrection: true,
  send: (deck, brand) => correctDeck(id, { title, deck, brand, revision }),
});

/** The stored deck that a draft is of, as it now is. Undefined if there is none, or it has been deleted. */
export async function latestOf({ stored }: Draft): Promise<StoredDeck | undefined> {
  try {
    return stored && (await storedDeck(stored.id));
  } catch (error) {
    if (isRefusal(error, 'unknown-deck')) return undefined;
    throw error;
  }
}

/** Asks, where a correction is in doubt. Undefined if that gets no answer. */
export async function planStore(
  draft: Draft,
  made: MadeDeck,
  isCopy: boolean,
): Promise<StorePlan | undefined> {
  const { title, stored } = draft;
  const latest = await latestOf(draft);
  if (!stored || !latest) return newDeck(title);
  if (isCopy) return copy(latest, title);
  const doubt = doubtAbout(latest, stored.revision, made);
  const answer = doubt ? await new CorrectionDialog(say(doubt, { title: titleOf(latest) })).ask() : 'replace';
  return answer && (answer === 'copy' ? copy : correction)(latest, title);
}
