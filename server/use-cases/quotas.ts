// How much an account, and the whole arcade, may store.
import { DECK_STORAGE, MEGABYTE, MOST_BRANDS, MOST_MEDIA, UPLOADS_SHARE } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { MemberSession } from '../store/rooms/member-sessions.js';
import type { Usage } from '../store/storage.js';
import type { Services } from './services.js';

const ASSURED_QUOTA = 1.1;
const QUOTA_MB = DECK_STORAGE.quotaBytes / MEGABYTE;

export function checkQuota({ bytes, decks, media, brands }: Usage): void {
  const overQuota = (cause: string, most: number): Refusal =>
    new Refusal('over-quota', { cause, values: { most } });
  if (bytes > DECK_STORAGE.quotaBytes) throw overQuota('bytes', QUOTA_MB);
  if (decks > DECK_STORAGE.decks) throw overQuota('decks', DECK_STORAGE.decks);
  if (media > MOST_MEDIA) throw overQuota('media', MOST_MEDIA);
  if (brands > MOST_BRANDS) throw overQuota('brands', MOST_BRANDS);
}

type Store = <Result>(services: Services, bytes: number, write: () => Promise<Result>) => Promise<Result>;

const storeWithin =
  (share: number): Store =>
  async ({ store, limits, now }, bytes, write) => {
    const stored = await store.storage.within(limits.storageBytes * share, bytes, now(), write);
    if (stored) return stored.result;
    throw new Refusal('storage-full', { cause: 'limit', values: { most: limits.storageBytes / MEGABYTE } });
  };

/** Runs the write of a deck, a medium or a brand, if the arcade has space for it. */
export const storeUpload = storeWithin(UPLOADS_SHARE);

/** The same for a room or a member, which may use the space that uploads leave. */
export const storeForRoom = storeWithin(1);

/** A member's first games may pass the owner's quota by a tenth, and use the space that uploads leave. The rest may not. */
export async function storeRoomGame<Result>(
  services: Services,
  { room, bytes: before }: MemberSession,
  bytes: number,
  write: () => Promise<Result>,
): Promise<Result> {
  const isAssured = before + bytes <= services.limits.assuredBytes;
  const usage = await services.store.storage.usage(room.owner_id);
  if (usage.bytes + bytes > DECK_STORAGE.quotaBytes * (isAssured ? ASSURED_QUOTA : 1))
    throw new Refusal('over-quota', { cause: 'room', values: { most: QUOTA_MB } });
  return (isAssured ? storeForRoom : storeUpload)(services, bytes, write);
}
