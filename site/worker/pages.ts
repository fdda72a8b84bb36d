import type { KeptPage } from './list.js';
import { pathOf, ROOT, savesData } from './scope.js';

/** The build puts these in. */
declare const KEPT_PAGES: readonly KeptPage[];

const PAGES = KEPT_PAGES;
const BY_PATH = new Map(PAGES.map((page) => [page.path, page]));
const FILES = new Set(PAGES.flatMap(({ files }) => files));
/** A host may leave these off an address. */
const ENDINGS = ['', 'index.php', 'index.html', '.html'];

export const addressOf = ({ path }: KeptPage): string => ROOT + path;

export const isListedFile = (path: string): boolean => FILES.has(path);

export function pageAt(url: string): KeptPage | undefined {
  const path = pathOf(url);
  return path === undefined ? undefined : ENDINGS.flatMap((ending) => BY_PATH.get(path + ending) ?? [])[0];
}

/** The id of the stored deck that a page plays, as it is written in a path. */
export function deckAt(url: string): string | undefined {
  const id = pageAt(url)?.kind === 'deck player' && new URL(url).searchParams.get('deck');
  return id ? encodeURIComponent(id) : undefined;
}

const prefixAt = (url: string): string =>
  PAGES.find(({ prefix }) => prefix && pathOf(url)?.startsWith(prefix))?.prefix ?? '';

/** What to keep for somebody who is at an address: that page, and the rest of the arcade in its language. */
export function pagesWantedAt(url: string): KeptPage[] {
  const prefix = prefixAt(url);
  const opened = deckAt(url) ? undefined : pageAt(url);
  const isWanted = ({ kind }: KeptPage): boolean =>
    savesData() ? kind === 'home' || kind === 'offline' : kind !== 'deck player';
  return PAGES.filter((page) => page === opened || (page.prefix === prefix && isWanted(page)));
}

/** The pages that say that there is no connection, with the one in an address's language first. */
export function offlinePagesFor(url: string): KeptPage[] {
  const prefix = prefixAt(url);
  return PAGES.filter(({ kind }) => kind === 'offline').sort(
    (one, other) => Number(other.prefix === prefix) - Number(one.prefix === prefix),
  );
}
