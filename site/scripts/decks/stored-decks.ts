// The decks that the server keeps. Each function rejects with an `ArcadeError`, and none is for the static build.
import type {
  DeckSummary,
  NewDeck,
  OwnDecks,
  StoredDeck,
  StoredMedium,
} from '../../../components/protocol/decks.js';
import { request } from '../arcade/request.js';

const addressOf = (id: string): string => `/api/decks/${encodeURIComponent(id)}`;

export const ownDecks = (): Promise<OwnDecks> => request('GET', '/api/decks');
export const storedDeck = (id: string): Promise<StoredDeck> => request('GET', addressOf(id));
export const storeDeck = (deck: NewDeck): Promise<DeckSummary> => request('POST', '/api/decks', deck);
export const storeMedium = (file: Blob): Promise<StoredMedium> => request('POST', '/api/media', file);
export const brandDeck = (id: string, brand: string | null): Promise<void> =>
  request('PATCH', addressOf(id), { brand });
export const deleteDeck = (id: string): Promise<void> => request('DELETE', addressOf(id));
export const freeUnusedMedia = (): Promise<void> => request('DELETE', '/api/media');
