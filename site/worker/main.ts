// The service worker. A browser installs it again whenever its VERSION changes.
import { handleRequest } from './answers.js';
import { checkDecks, keepDeck, renewDeckPages } from './decks.js';
import { deckAt, pageAt, pagesWantedAt } from './pages.js';
import { deleteOldReleases, keepPages, pagesKeptBefore, RELEASE } from './releases.js';
import { pathOf, worker } from './scope.js';
import { deleteCache } from './storage.js';

/** All or nothing: if this fails, the release before stays in use, and the next visit tries again. */
async function install(): Promise<void> {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const wanted = open.flatMap(({ url }) => (pathOf(url) === undefined ? [] : pagesWantedAt(url)));
  try {
    await keepPages([...(await pagesKeptBefore()), ...wanted]);
  } catch (error) {
    await deleteCache(RELEASE);
    throw error;
  }
  await renewDeckPages();
  // Open pages go on as they are, since their own release's files stay.
  await worker.skipWaiting();
}

async function keepForVisit(url: string): Promise<void> {
  const [page, deck] = [pageAt(url), deckAt(url)];
  await Promise.allSettled([
    keepPages(pagesWantedAt(url)),
    page && deck && keepDeck(deck, page),
    page?.kind === 'home' && checkDecks(),
  ]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), deleteOldReleases()])),
);
worker.addEventListener('message', (event) => event.waitUntil(keepForVisit(event.data)));
worker.addEventListener('fetch', handleRequest);
