import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { DAY, MODERATION_LOG_LIFETIME_MS } from '../limits.js';
import type { Services } from './services.js';

export async function clearExpired({ store, now }: Services): Promise<void> {
  await store.sessions.clearOlderThan(now() - COOKIE_LIFETIME_MS);
  await store.throttles.clearLapsed(now());
  await store.decks.clearUnusedMedia(now());
  await store.moderationLog.clearOlderThan(now() - MODERATION_LOG_LIFETIME_MS);
  // A day late, in case another server's clock is behind.
  await store.games.clearSpentBefore(now() - ROUND_LIFETIME_MS - DAY);
  await store.boards.clearExpired(now() - DAY);
}

/** Throws unless the store answers. */
export async function checkHealth({ store }: Services): Promise<void> {
  await store.ping();
}
