import type { DeckSummary, DeckCorrection } from '../../../components/protocol/decks.js';
import { type Deck, DECK_LIMITS } from '../../../components/rules/deck.js';
import { digestOf } from '../../../components/rules/decks/digest.js';
import { Refusal } from '../../refusal.js';
import type { RevisionRecord } from '../../store/deck-revisions.js';
import type { DeckRecord, NewDeck } from '../../store/decks.js';
import type { Player } from '../../store/players.js';
import { checkBrandChoice } from '../brands.js';
import { readTitle } from '../makers.js';
import { storeUpload } from '../quotas.js';
import type { Services } from '../services.js';
import { checkDeck } from './check-deck.js';
import { findDeck, findPublicDeck, newDeck, withBrand } from './decks.js';
import { followEntries } from './follow-entries.js';

export interface DeckRevision {
  readonly revision: number;
  readonly deck: Deck;
  /** For each entry, a number that it has in every revision. In the first, that is its index. */
  readonly entryIds: readonly number[];
}

function parse({ revision, deck: json, entryIds }: RevisionRecord): DeckRevision {
  const deck = JSON.parse(json) as Deck;
  return { revision, deck, entryIds: entryIds ? (JSON.parse(entryIds) as number[]) : [...deck.keys()] };
}

/** The latest by default. */
export async function deckAt({ store }: Services, id: string, revision?: number): Promise<DeckRevision> {
  const record = await store.deckRevisions.find(id, revision);
  if (!record) throw new Refusal('unknown-deck');
  return parse(record);
}

/** For a challenge link: the deck as it was when its cards had this digest. Failing that, as it is. */
export async function findDeckByCards(services: Services, id: string, digest?: string): Promise<DeckRecord> {
  const latest = await findPublicDeck(services, id);
  return { ...latest, ...(digest && (await services.store.deckRevisions.findEarlierByCards(id, digest))) };
}

/** Undefined if another correction came first. */
function replace(
  services: Services,
  earlier: DeckRevision,
  deck: Deck,
  stored: NewDeck,
): Promise<DeckSummary | undefined> {
  // Each revision has a range of its own for the entries that it adds, so no id is ever used again.
  const entryIds = followEntries(earlier.deck, deck).map((origin, index) =>
    origin === undefined ? earlier.revision * DECK_LIMITS.entries + index : earlier.entryIds[origin],
  );
  return storeUpload(services, stored.row.bytes, () =>
    services.store.deckRevisions.correct({
      ...stored,
      replaces: { revision: earlier.revision, cardsDigest: digestOf(earlier.deck) },
      entryIds: JSON.stringify(entryIds),
    }),
  );
}

export async function correctDeck(
  services: Services,
  owner: Player,
  id: string,
  request: Omit<DeckCorrection, 'deck'> & { readonly deck: unknown },
): Promise<DeckSummary> {
  const latest = await findDeck(services, id);
  if (latest.ownerId !== owner.id) throw new Refusal('not-allowed', { cause: 'correction' });
  const [title, deck] = [readTitle(request.title ?? latest.title), checkDeck(request.deck)];
  const stored = newDeck(services, owner, title, deck);
  await checkBrandChoice(services, owner, request.brand);
  // A request that is sent again, because its answer was lost, is no conflict.
  const isUnchanged = title === latest.title && stored.row.deck === latest.deck;
  if (!isUnchanged && (request.revision ?? latest.revision) !== latest.revision)
    throw new Refusal('deck-changed');
  const summary = isUnchanged
    ? await services.store.decks.summary(id)
    : await replace(services, parse(latest), deck, { ...stored, row: { ...stored.row, id } });
  return summary
    ? withBrand(services, owner, summary, request.brand)
    : correctDeck(services, owner, id, request);
}
