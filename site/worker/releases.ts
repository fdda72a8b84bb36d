// Each release has a cache of its pages and their files. No page in it is anybody's: its script fills in the player.
import type { KeptPage } from './list.js';
import { addressOf, pageAt } from './pages.js';
import { ROOT } from './scope.js';
import { addressesIn, cacheNames, deleteCache, download, findKept, keepFile, openCache } from './storage.js';

/** Changes with the build, the brand and the settings that pages show. It comes ahead of the worker's script. */
declare const VERSION: string;

export const RELEASE = `release ${VERSION}`;

/** A page that is still open loads the rest of its files from these. */
const EARLIER_RELEASES_KEPT = 2;
/** What a page names that the build could not list: a brand's pictures, and the scripts of other people's games. */
const UNLISTED_FILE =
  /(?<=\/)(?:(?:api\/brands|brand)\/[\w/-]+\/(?:logo|cardBack|icon)|assets\/games\/[\w-]+)\.\w+/g;

const earlierReleases = async (): Promise<string[]> =>
  (await cacheNames('release ')).filter((name) => name !== RELEASE);

/** Stores a page only once all that it loads is stored. The page and its unlisted files go in `cache`. */
export async function keepPage({ files }: KeptPage, address: string, cache: Cache): Promise<void> {
  const response = await download(address, { cache: 'no-store', headers: { 'Pairs-Shell': 'either' } });
  const html = await response.text();
  if (!html.includes(' data-either') || !html.includes(files[0] ?? ''))
    throw new Error(`${address} is one player's page, or another release's.`);
  const release = await openCache(RELEASE);
  await Promise.all([
    ...files.map((path) => keepFile(ROOT + path, release)),
    ...Array.from(new Set(html.match(UNLISTED_FILE)), (path) => keepFile(ROOT + path, cache)),
  ]);
  await cache.put(address, new Response(html, { headers: response.headers }));
}

/** One at a time, which leaves most of a slow network to the game. */
export async function keepPages(pages: readonly KeptPage[]): Promise<void> {
  const release = await openCache(RELEASE);
  for (const page of pages)
    if (!(await findKept(addressOf(page), RELEASE))) await keepPage(page, addressOf(page), release);
}

/** Those of this release's pages that an earlier one had kept. */
export async function pagesKeptBefore(): Promise<KeptPage[]> {
  const earlier = await Promise.all((await earlierReleases()).map(openCache));
  const addresses = await Promise.all(earlier.map(addressesIn));
  return addresses.flat().flatMap((address) => pageAt(address) ?? []);
}

export async function deleteOldReleases(): Promise<void> {
  await Promise.all((await earlierReleases()).slice(0, -EARLIER_RELEASES_KEPT).map(deleteCache));
}
