import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';
import type { Services } from './services.js';

export async function clearExpired({ store, now }: Services): Promise<void> {
  await store.sessions.clearOlderThan(now() - COOKIE_LIFETIME_MS);
  await store.throttles.clearLapsed(now());
  await store.decks.clearUnusedMedia(now());
}

/** Throws unless the store answers. */
export async function checkHealth({ store }: Services): Promise<void> {
  await store.boards.revision();
}
