import type { AllowanceName } from '../limits.js';
import { tooMany } from '../refusal.js';
import type { Services } from './services.js';

/** Counts an attempt across all servers, and refuses it once the allowance is spent. */
export async function throttle(
  { store, limits, now }: Services,
  name: AllowanceName,
  key: string,
): Promise<void> {
  const waitMs = await store.throttles.attempt(key, limits[name], now());
  if (waitMs) throw tooMany(limits, name, waitMs);
}
