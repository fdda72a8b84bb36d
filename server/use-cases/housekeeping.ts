import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { DAY, MODERATION_LOG_LIFETIME_MS, REVISION_LIFETIME_MS } from '../limits.js';
import { clearIdleRooms } from './rooms/rooms.js';
import type { Services } from './services.js';

export async function clearExpired(services: Services): Promise<void> {
  const { store, now } = services;
  await store.sessions.clearOlderThan(now() - COOKIE_LIFETIME_MS);
  await store.throttles.clearLapsed(now());
  await clearIdleRooms(services);
  await store.racers.clearStrays();
  await store.invites.clearExpired(now());
  await store.deckRevisions.clearReplacedBefore(now() - REVISION_LIFETIME_MS);
  await store.decks.clearExpiredMedia(now());
  await store.moderationLog.clearOlderThan(now() - MODERATION_LOG_LIFETIME_MS);
  // A day late, in case another server's clock is behind.
  await store.games.clearSpentBefore(now() - ROUND_LIFETIME_MS - DAY);
  await store.boards.clearExpired(now() - DAY);
  await store.eraseDeleted();
}

/** Throws unless the store answers. */
export async function checkHealth({ store }: Services): Promise<void> {
  await store.ping();
}
