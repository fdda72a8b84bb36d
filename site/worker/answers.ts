// Which requests the worker answers, and from where. All others go to the network as if there were no worker.
import { createPartialResponse } from 'workbox-range-requests/createPartialResponse.js';
import { deckPageAddress, findDeck, forgetDeck, noteDeck } from './decks.js';
import type { KeptPage } from './list.js';
import { addressOf, deckAt, isListedFile, offlinePagesFor, pageAt } from './pages.js';
import { RELEASE } from './releases.js';
import { type FetchEvent, pathOf } from './scope.js';
import { findKept, openCache } from './storage.js';

/** How long the network has to answer, where there is a copy to fall back on. */
const PATIENCE_MS = 3000;

/** These paths may start with a language. */
const DECK = /^(?:[\w-]+\/)?api\/decks\/([^/]+)$/;
const NEVER_ANSWERED = /^(?:[\w-]+\/)?(?:api|embed|room)\//;
const UPLOAD = /^api\/(?:media\/|brands\/[^/]+\/)/;
const BUILT_FILE = /^(?:assets|brand|elements\/locales)\//;

async function networkFirst(
  fresh: Promise<Response>,
  finding: Promise<Response | undefined>,
  { canWait = false } = {},
): Promise<Response> {
  const answer = fresh.catch(() => undefined);
  const kept = await finding;
  if (!kept) return fresh;
  const late = new Promise<undefined>((resolve) => canWait || setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([answer, late]);
  return response && response.status < 500 ? response : kept;
}

async function offlinePage(url: string): Promise<Response> {
  for (const address of offlinePagesFor(url).map(addressOf)) {
    const kept = await findKept(address, RELEASE);
    // A static page's links are relative, so it works only at its own address.
    if (kept) return address.endsWith('.html') ? Response.redirect(address) : kept;
  }
  return Response.error();
}

async function answerPage(request: Request, page: KeptPage): Promise<Response> {
  const deck = deckAt(request.url);
  const kept = deck ? findKept(deckPageAddress(page, deck)) : findKept(addressOf(page), RELEASE);
  // A page reloads when it finds that it is out of date, so a reload asks the server.
  const isReload = request.cache === 'no-cache' || request.cache === 'reload';
  if (page.kind === 'game' && !isReload) return (await kept) ?? fetch(request);
  // A form leads to the home page, which may have a recovery code that is shown only once.
  return networkFirst(fetch(request), kept, { canWait: page.kind === 'home' && Boolean(request.referrer) });
}

function answerDeck(event: FetchEvent, id: string): Promise<Response> {
  const fresh = fetch(event.request).then(async (answer) => {
    await noteDeck(id, answer.clone()).catch(() => undefined);
    return answer;
  });
  event.waitUntil(fresh.catch(() => undefined));
  return networkFirst(fresh, findDeck(id));
}

/** Safari plays no sound unless it gets the range that it asks for. */
async function answerUpload(request: Request): Promise<Response> {
  const kept = await findKept(request.url);
  if (!kept) return fetch(request);
  return request.headers.has('Range') ? createPartialResponse(request, kept) : kept;
}

/** One that is not listed, such as a font for a rare letter, is kept once it has been needed. */
async function answerBuiltFile(event: FetchEvent): Promise<Response> {
  const { url } = event.request;
  const kept = (await findKept(url, RELEASE)) ?? (await findKept(url));
  if (kept) return kept;
  const response = await fetch(event.request);
  const copy = response.clone();
  if (response.status === 200) event.waitUntil(openCache(RELEASE).then((cache) => cache.put(url, copy)));
  return response;
}

function answerRead(event: FetchEvent, path: string): Promise<Response> | undefined {
  const { request } = event;
  if (request.mode === 'navigate') {
    if (request.destination !== 'document' || NEVER_ANSWERED.test(path)) return undefined;
    const page = pageAt(request.url);
    return (page ? answerPage(request, page) : fetch(request)).catch(() => offlinePage(request.url));
  }
  const { referrer } = request;
  if (BUILT_FILE.test(path)) {
    // The referrer of a lazily loaded script is the script that imports it, which may be an earlier release's.
    const isForKeptPage = pageAt(referrer) || referrer.endsWith('.js');
    const isShared = path.startsWith('brand/') || (path.startsWith('assets/') && isListedFile(path));
    return isForKeptPage || isShared ? answerBuiltFile(event) : undefined;
  }
  const deck = deckAt(referrer);
  if (!deck) return undefined;
  if (UPLOAD.test(path)) return answerUpload(request);
  return DECK.exec(path)?.[1] === deck && !request.url.includes('?') ? answerDeck(event, deck) : undefined;
}

export function handleRequest(event: FetchEvent): void {
  const { method, url } = event.request;
  const path = pathOf(url);
  if (path === undefined) return;
  const deleted = method === 'DELETE' && DECK.exec(path)?.[1];
  if (deleted) event.waitUntil(forgetDeck(deleted));
  const answer = method === 'GET' && answerRead(event, path);
  if (answer) event.respondWith(answer);
}
