import { ROOT } from './scope.js';

/** Caches belong to the whole host, which may have other arcades. */
const PREFIX = `pairs-arcade ${ROOT} `;
/** These addresses change with their content, so a copy in any cache will do. */
const NEVER_CHANGES = /^(?:assets|brand|api)\//;

export const openCache = (name: string): Promise<Cache> => caches.open(PREFIX + name);

export const deleteCache = (name: string): Promise<boolean> => caches.delete(PREFIX + name);

/** Oldest first. */
export const cacheNames = async (start: string): Promise<string[]> =>
  (await caches.keys()).flatMap((name) => (name.startsWith(PREFIX + start) ? name.slice(PREFIX.length) : []));

/** Oldest first. */
export const addressesIn = async (cache: Cache): Promise<string[]> =>
  (await cache.keys()).map(({ url }) => url);

/** From one cache, or else from any. Storage that fails holds nothing, which leaves the request to the network. */
export const findKept = (url: string, name?: string): Promise<Response | undefined> =>
  caches.match(url, { ignoreVary: true, ...(name && { cacheName: PREFIX + name }) }).catch(() => undefined);

/** Fetches behind whatever the pages are loading. */
export async function download(url: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, { priority: 'low', ...options });
  if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
  return response;
}

export async function keepFile(url: string, cache: Cache): Promise<void> {
  if (await cache.match(url, { ignoreVary: true })) return;
  const file = NEVER_CHANGES.test(url.slice(ROOT.length))
    ? ((await findKept(url)) ?? (await download(url)))
    : await download(url, { cache: 'no-cache' });
  await cache.put(url, file);
}
