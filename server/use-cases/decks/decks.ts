import { hash } from 'node:crypto';
import type { Deck } from '../../../components/rules/deck.js';
import { DECK_STORAGE } from '../../limits.js';
import type { BrandChoice } from '../../../components/protocol/brands.js';
import type { DeckSummary, OwnDecks } from '../../../components/protocol/decks.js';
import { Refusal } from '../../refusal.js';
import type { DeckRecord, NewDeck } from '../../store/decks.js';
import type { Player } from '../../store/players.js';
import { checkBrandChoice, giveBrand } from '../brands.js';
import { isUnguessableId, readTitle, permissionOf, unguessableId } from '../makers.js';
import { checkQuota, storeUpload } from '../quotas.js';
import type { Services } from '../services.js';
import { checkDeck, namedMedia } from './check-deck.js';
import { mediumUrl } from './media.js';

export function newDeck({ now }: Services, owner: Player, title: string, deck: Deck): NewDeck {
  const media = namedMedia(deck);
  const json = JSON.stringify(deck);
  const row = {
    id: unguessableId(),
    owner_id: owner.id,
    digest: hash('sha256', `${title}\n${json}`, 'base64url'),
    title,
    entries: deck.length,
    bytes: Buffer.byteLength(json),
    created_at: now(),
    deck: json,
  };
  return {
    row,
    mediaIds: [...new Set(media.map(({ id }) => id))],
    check(types, usage) {
      const missing = media.find(({ id, kind }) => !types.get(id)?.startsWith(kind));
      if (missing)
        throw new Refusal('unknown-media', { cause: missing.kind, values: { entry: missing.entry } });
      checkQuota(usage);
    },
  };
}

export async function storeDeck(
  services: Services,
  owner: Player,
  request: BrandChoice & { readonly title: string; readonly deck: unknown },
): Promise<DeckSummary> {
  const deck = newDeck(services, owner, readTitle(request.title), checkDeck(request.deck));
  await checkBrandChoice(services, owner, request.brand);
  const stored = await storeUpload(services, deck.row.bytes, () => services.store.decks.add(deck));
  return withBrand(services, owner, stored, request.brand);
}

/** Gives a deck that has just been stored the brand that was chosen with it, if any. */
export async function withBrand(
  services: Services,
  owner: Player,
  stored: DeckSummary,
  brand: BrandChoice['brand'],
): Promise<DeckSummary> {
  await giveBrand(services, owner, { deck: stored.id }, brand);
  return brand === undefined ? stored : { ...stored, brandId: brand };
}

export async function findDeck({ store }: Services, id: string): Promise<DeckRecord> {
  const deck = isUnguessableId(id) && (await store.decks.find(id));
  if (!deck) throw new Refusal('unknown-deck');
  return deck;
}

/** For whoever has its id. Closing a room hides its owner's deck too, which may be the very thing that was wrong. */
export async function findPublicDeck(services: Services, id: string): Promise<DeckRecord> {
  const deck = await findDeck(services, id);
  if (deck.closedRooms) throw new Refusal('unknown-deck', { cause: 'closed' });
  return deck;
}

/** A `StoredDeck`. */
export function deckJson({ id, title, brandId, revision, deck }: DeckRecord): string {
  const head = { id, title, brandId: brandId ?? undefined, revision: revision > 1 ? revision : undefined };
  return `${JSON.stringify(head).slice(0, -1)},"deck":${deck}}`;
}

export async function ownDecks(services: Services, player?: Player): Promise<OwnDecks> {
  const { decks, storage } = services.store;
  const { bytes = 0, unusedBytes = 0 } = player ? await storage.usage(player.id) : {};
  return {
    standing: await permissionOf(services, player),
    decks: player ? await decks.list(player.id) : [],
    usedBytes: bytes,
    unusedBytes,
    limits: DECK_STORAGE,
  };
}

export async function brandDeck(
  services: Services,
  player: Player,
  id: string,
  brand: string | null,
): Promise<void> {
  if ((await findDeck(services, id)).ownerId !== player.id) throw new Refusal('not-allowed');
  await checkBrandChoice(services, player, brand);
  await giveBrand(services, player, { deck: id }, brand);
}

export async function removeDeck(services: Services, player: Player, id: string): Promise<void> {
  const deck = await findDeck(services, id);
  if (deck.ownerId !== player.id && !player.isModerator) throw new Refusal('not-allowed', { cause: 'deck' });
  await services.store.decks.remove(deck);
}

/** For a player's download, one at a time, each as JSON. */
export async function* everyDeck({ store }: Services, owner: Player): AsyncGenerator<string> {
  for (const { id } of await store.decks.list(owner.id)) {
    const deck = await store.decks.find(id);
    if (deck) yield deckJson(deck);
  }
}

/** What their decks were before corrections, as far as that is kept. For a player's download, each as JSON. */
export async function* everyEarlierDeck({ store }: Services, owner: Player): AsyncGenerator<string> {
  for (const { id } of await store.decks.list(owner.id)) {
    for (const revision of await store.deckRevisions.listEarlier(id)) {
      const earlier = await store.deckRevisions.find(id, revision);
      if (earlier) yield `{"id":"${id}","revision":${revision},"deck":${earlier.deck}}`;
    }
  }
}

/** For a player's download, one at a time, each as JSON. */
export async function* everyMedium({ store }: Services, owner: Player): AsyncGenerator<string> {
  for (const id of await store.decks.mediaOf(owner.id)) {
    const medium = await store.decks.findMedium(id);
    if (!medium) continue;
    yield JSON.stringify({
      url: mediumUrl(id),
      type: medium.type,
      base64: medium.content.toString('base64'),
    });
  }
}
