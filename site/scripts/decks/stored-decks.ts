// The decks that the server keeps. Each function rejects with an `ArcadeError`, and none is for the static build.
import { queryOf } from '../../../components/client/request.js';
import type {
  DeckCorrection,
  DeckSummary,
  NewDeck,
  OwnDecks,
  StoredDeck,
  StoredMedium,
} from '../../../components/protocol/decks.js';
import { request } from '../arcade/request.js';

const addressOf = (id: string): string => `/api/decks/${encodeURIComponent(id)}`;

export const ownDecks = (): Promise<OwnDecks> => request('GET', '/api/decks');
/** With a digest, it has the cards of that digest if they are still kept. */
export const storedDeck = (id: string, digest?: string): Promise<StoredDeck> =>
  request('GET', addressOf(id) + (digest ? `?${queryOf({ digest })}` : ''));
export const correctDeck = (id: string, deck: DeckCorrection): Promise<DeckSummary> =>
  request('PUT', addressOf(id), deck);
export const storeDeck = (deck: NewDeck): Promise<DeckSummary> => request('POST', '/api/decks', deck);
export const storeMedium = (file: Blob): Promise<StoredMedium> => request('POST', '/api/media', file);
export const brandDeck = (id: string, brand: string | null): Promise<void> =>
  request('PATCH', addressOf(id), { brand });
export const deleteDeck = (id: string): Promise<void> => request('DELETE', addressOf(id));
export const freeUnusedMedia = (): Promise<void> => request('DELETE', '/api/media');
