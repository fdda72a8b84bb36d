// The stored decks that were opened. One cache lists them, and each has a cache for its pages, pictures and sounds.
import { mediaOf } from '../../components/rules/deck.js';
import type { StoredDeck } from '../../components/protocol/decks.js';
import type { KeptPage } from './list.js';
import { addressOf, pageAt } from './pages.js';
import { keepPage } from './releases.js';
import { ROOT, savesData } from './scope.js';
import { addressesIn, deleteCache, findKept, keepFile, openCache } from './storage.js';

const MOST_DECKS = 30;
/** Twice what one account can store, so that any deck fits. */
const MOST_BYTES = 200 * 1024 * 1024;

const LIST = 'decks';
const DECKS = `${ROOT}api/decks/`;
const MEDIA = `${ROOT}api/media/`;

const cacheOf = (id: string): string => `deck ${id}`;

/** The one that was opened longest ago is first, since storing an answer again moves it to the end. */
const keptDecks = async (): Promise<string[]> =>
  (await addressesIn(await openCache(LIST))).map((address) => address.slice(DECKS.length));

export const findDeck = (id: string): Promise<Response | undefined> => findKept(DECKS + id, LIST);

/** The server draws it in the deck's own brand. */
export const deckPageAddress = (page: KeptPage, id: string): string => `${addressOf(page)}?deck=${id}`;

export async function forgetDeck(id: string): Promise<void> {
  await Promise.all([
    (await openCache(LIST)).delete(DECKS + id, { ignoreVary: true }),
    deleteCache(cacheOf(id)),
  ]);
}

/** Follows what the server has said of a deck: these are its cards now, or it is gone. */
export async function noteDeck(id: string, answer: Response): Promise<void> {
  if (answer.ok) await (await openCache(LIST)).put(DECKS + id, answer);
  else if (answer.status === 404 || answer.status === 410) await forgetDeck(id);
}

async function bytesOf(id: string): Promise<number> {
  const files = await (await openCache(cacheOf(id))).matchAll();
  return files.reduce((sum, { headers }) => sum + Number(headers.get('Content-Length')), 0);
}

async function forgetOldest(): Promise<void> {
  let bytes = 0;
  for (const [index, id] of (await keptDecks()).reverse().entries()) {
    bytes += await bytesOf(id);
    if (index >= MOST_DECKS || bytes > MOST_BYTES) await forgetDeck(id);
  }
}

async function keepMedia({ deck }: StoredDeck, cache: Cache): Promise<void> {
  const named = new Set(mediaOf(deck).map((address) => new URL(address, ROOT).href));
  for (const address of await addressesIn(cache))
    if (address.startsWith(MEDIA) && !named.has(address)) await cache.delete(address, { ignoreVary: true });
  if (savesData()) return;
  for (const address of named) if (address.startsWith(MEDIA)) await keepFile(address, cache);
}

async function updateDeck(id: string, page?: KeptPage): Promise<void> {
  const answer = await fetch(DECKS + id, { priority: 'low', headers: { Accept: 'application/json' } });
  await noteDeck(id, answer.clone());
  if (!answer.ok) return;
  const cache = await openCache(cacheOf(id));
  if (page) await keepPage(page, deckPageAddress(page, id), cache);
  await keepMedia((await answer.json()) as StoredDeck, cache);
}

export const keepDeck = (id: string, page: KeptPage): Promise<void> =>
  updateDeck(id, page).finally(forgetOldest);

/** Finds out which have been corrected or deleted. One that has not changed costs a 304. */
export async function checkDecks(): Promise<void> {
  for (const id of await keptDecks()) await updateDeck(id);
  await forgetOldest();
}

/** Replaces each deck's pages with this release's. */
export async function renewDeckPages(): Promise<void> {
  for (const id of await keptDecks()) {
    const cache = await openCache(cacheOf(id));
    for (const address of await addressesIn(cache)) {
      const page = pageAt(address);
      if (page) await keepPage(page, address, cache);
    }
  }
}
