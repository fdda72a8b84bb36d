import { ArcadeError } from '../../../components/client/request.js';
import type { DeckSummary } from '../../../components/protocol/decks.js';
import type { Deck } from '../../../components/rules/deck.js';
import { storeMedium } from '../../scripts/decks/stored-decks.js';
import type { Draft } from './draft.js';
import { isStoredAddress, moveMedia, type NamedMedium, playedIn } from './medium.js';
import { say } from './say.js';

/** Where the server has each medium, so that a second try, or an edit, sends only what is new. */
const uploaded = new Map<string, string>();

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof ArcadeError && error.code === code;

async function uploadMedium([name, { id, blob }]: NamedMedium, isAfresh: boolean): Promise<string> {
  try {
    const known = uploaded.get(id) ?? (isStoredAddress(id) ? id : undefined);
    const url = (!isAfresh && known) || (await storeMedium(blob)).url;
    uploaded.set(id, url);
    return url;
  } catch (error) {
    if (!(error instanceof ArcadeError) || error.isTemporary) throw error;
    throw new Error(say('mediumRefused', { name, reason: error.message }));
  }
}

/** Uploads a deck's media, reporting what share of them has gone, and then has `store` send the deck that names them. */
export async function uploadDeck(
  { media }: Draft,
  local: Deck,
  store: (deck: Deck) => Promise<DeckSummary>,
  onProgress: (share: number) => void,
): Promise<DeckSummary> {
  const played = playedIn(local, media);
  const send = async (isAfresh: boolean): Promise<DeckSummary> =>
    store(
      await moveMedia(local, played, (medium, index) => {
        onProgress(index / played.length);
        return uploadMedium(medium, isAfresh);
      }),
    );
  return send(false).catch((error) => {
    // The media may be another account's, or have gone with the last deck that named them.
    if (!isRefusal(error, 'unknown-media')) throw error;
    return send(true);
  });
}
