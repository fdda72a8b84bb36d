import type { Allowance } from '../limits.js';
import { tooMany } from '../refusal.js';
import type { Services } from './services.js';

/** Counts an attempt across all servers, and refuses it once the allowance is spent. */
export async function throttle(
  { store, now }: Services,
  key: string,
  allowance: Allowance,
  what: string,
): Promise<void> {
  const waitMs = await store.throttles.attempt(key, allowance, now());
  if (waitMs) throw tooMany(what, waitMs);
}
