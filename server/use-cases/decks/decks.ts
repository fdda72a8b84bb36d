import { hash } from 'node:crypto';
import { DECK_STORAGE } from '../../limits.js';
import type { DeckSummary, OwnDecks } from '../../../components/protocol/decks.js';
import { Refusal } from '../../refusal.js';
import type { DeckRecord } from '../../store/decks.js';
import type { Player } from '../../store/players.js';
import { isUnguessableId, readTitle, standingOf, unguessableId } from '../makers.js';
import type { Services } from '../services.js';
import { checkDeck, namedMedia } from './check-deck.js';
import { mediumUrl } from './media.js';
import { checkQuota } from './quota.js';

export function storeDeck(
  { store, now }: Services,
  owner: Player,
  request: { readonly title: string; readonly deck: unknown },
): Promise<DeckSummary> {
  const title = readTitle(request.title);
  const deck = checkDeck(request.deck);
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
  return store.decks.add(row, [...new Set(media.map(({ id }) => id))], (types, usage) => {
    const missing = media.find(({ id, kind }) => !types.get(id)?.startsWith(kind));
    if (missing) {
      const { kind, entry } = missing;
      throw new Refusal(
        'unknown-media',
        `The ${kind} of entry ${entry} is not among yours. Please add it again.`,
      );
    }
    checkQuota(usage);
  });
}

export async function findDeck({ store }: Services, id: string): Promise<DeckRecord> {
  const deck = isUnguessableId(id) && (await store.decks.find(id));
  if (!deck) throw new Refusal('unknown-deck');
  return deck;
}

/** A `StoredDeck`. */
export const deckJson = ({ id, title, deck }: DeckRecord): string =>
  `{"id":"${id}","title":${JSON.stringify(title)},"deck":${deck}}`;

export async function ownDecks(services: Services, player?: Player): Promise<OwnDecks> {
  const { decks } = services.store;
  return {
    standing: await standingOf(services, player),
    decks: player ? await decks.list(player.id) : [],
    usedBytes: player ? (await decks.usage(player.id)).bytes : 0,
    unusedBytes: 0,
    limits: DECK_STORAGE,
  };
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
