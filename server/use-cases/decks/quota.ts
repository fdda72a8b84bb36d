import { DECK_STORAGE, MEGABYTE, MOST_MEDIA } from '../../limits.js';
import { Refusal } from '../../refusal.js';
import type { Usage } from '../../store/decks.js';

export function checkQuota({ bytes, decks, media }: Usage): void {
  const passed =
    (bytes > DECK_STORAGE.quotaBytes && `${DECK_STORAGE.quotaBytes / MEGABYTE} MB`) ||
    (decks > DECK_STORAGE.decks && `${DECK_STORAGE.decks} decks`) ||
    (media > MOST_MEDIA && `${MOST_MEDIA} pictures and sounds`);
  if (passed) throw new Refusal('over-quota', `An account can store ${passed}. Delete a deck to make room.`);
}
