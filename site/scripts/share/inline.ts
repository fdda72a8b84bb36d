// Puts what an address leads to in the address itself.
import { type Deck, mapMedia, mediaOf } from '../../../components/rules/deck.js';
import { dataUrl } from '../page/data-url.js';
import { say } from './say.js';
import type { Shared } from './shared.js';

export async function fetchFile(address: string): Promise<Blob> {
  try {
    const response = await fetch(address, { credentials: 'omit' });
    if (response.ok) return await response.blob();
  } catch {
    // Said below.
  }
  throw new Error(say('notFetched', { address }));
}

/** Each address as a `data:` one. They are fetched one at a time, as a deck may have hundreds. */
export async function inlineAll(
  addresses: Iterable<string>,
  read: (address: string) => Promise<Blob> | Blob,
): Promise<(address: string) => string> {
  const inlined = new Map<string, string>();
  for (const address of new Set(addresses)) inlined.set(address, await dataUrl(await read(address)));
  return (address) => inlined.get(address) ?? address;
}

export async function withMediaInside(deck: Deck, localMedia: Shared['localMedia']): Promise<Deck> {
  const read = (address: string): Promise<Blob> | Blob => localMedia?.get(address) ?? fetchFile(address);
  return mapMedia(deck, await inlineAll(mediaOf(deck), read));
}
