import { ArcadeError } from '../../../components/client/request.js';
import type { StoredDeck } from '../../../components/protocol/decks.js';
import type { Deck } from '../../../components/rules/deck.js';
import { storeDeck, storeMedium } from '../../scripts/decks/stored-decks.js';
import type { Draft } from './draft.js';
import { moveMedia, type NamedMedium, playedIn } from './medium.js';
import { say } from './say.js';

/** Where the server has each medium, so that a second try, or an edit, sends only what is new. */
const uploaded = new Map<string, string>();

async function uploadMedium([name, { id, blob }]: NamedMedium): Promise<string> {
  try {
    const url = uploaded.get(id) ?? (await storeMedium(blob)).url;
    uploaded.set(id, url);
    return url;
  } catch (error) {
    if (!(error instanceof ArcadeError) || error.isTemporary) throw error;
    throw new Error(say('mediumRefused', { name, reason: error.message }));
  }
}

/** Stores a draft's deck with its media, and reports what share of those has gone. */
export async function uploadDeck(
  { title, media }: Draft,
  local: Deck,
  onProgress: (share: number) => void,
): Promise<StoredDeck> {
  const played = playedIn(local, media);
  async function send(): Promise<StoredDeck> {
    const deck = await moveMedia(local, played, (medium, index) => {
      onProgress(index / played.length);
      return uploadMedium(medium);
    });
    return { id: (await storeDeck({ title, deck })).id, title, deck };
  }
  return send().catch((error) => {
    // The server deletes media with the last deck that names them, and when their space is freed.
    if (!(error instanceof ArcadeError && error.code === 'unknown-media')) throw error;
    uploaded.clear();
    return send();
  });
}
