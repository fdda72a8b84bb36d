import { freshSeed } from '../../../components/elements/core/seed.js';
import { type Deck, mapMedia, mediaOf } from '../../../components/rules/deck.js';
import { MB } from '../../scripts/decks/sizes.js';

/** A picture or a sound in this browser. */
export interface Medium {
  /** Of one that came from the server, its address there. */
  readonly id: string;
  readonly blob: Blob;
  /** Where this page can load it. */
  readonly url: string;
}

/** With the name that a draft's cells know it by. */
export type NamedMedium = [name: string, medium: Medium];

export const MEDIA_LIMITS = {
  /** As it is chosen, before it is scaled down. */
  pictureBytes: 40 * MB,
  pixels: 800,
  soundBytes: 2 * MB,
  deckBytes: 50 * MB,
};

/** A `blob:` of any other type could open as a page of this site. */
export const isMediaType = (type: string): boolean =>
  /^(image\/(png|jpeg|webp|gif)|audio\/[\w.-]+|video\/webm)$/.test(type);

export const isStoredAddress = (address: string): boolean => address.startsWith('/api/media/');

export const mediumOf = (blob: Blob, id = freshSeed()): Medium => ({
  id,
  blob,
  url: URL.createObjectURL(blob),
});

/** Those of the media that a deck plays. */
export function playedIn(deck: Deck, media: Iterable<NamedMedium>): NamedMedium[] {
  const addresses = new Set(mediaOf(deck));
  return [...media].filter(([, { url }]) => addresses.has(url));
}

export const bytesOf = (media: readonly NamedMedium[]): number =>
  media.reduce((sum, [, { blob }]) => sum + blob.size, 0);

/** The deck with its media at addresses that outlast this page. They are moved one at a time. */
export async function moveMedia(
  deck: Deck,
  media: readonly NamedMedium[],
  move: (medium: NamedMedium, index: number) => Promise<string>,
): Promise<Deck> {
  const moved = new Map<string, string>();
  for (const [index, medium] of media.entries()) moved.set(medium[1].url, await move(medium, index));
  return mapMedia(deck, (address) => moved.get(address) ?? address);
}
