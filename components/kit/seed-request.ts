import type { Cancel, Clock } from '../elements/core/clock.js';

const SLOW_MS = 2000;
const PATIENCE_MS = 20_000;

export interface SeedListener {
  /** The seed is taking long enough for the player to wonder. */
  slow(): void;
  /** Called once: with the page's seed, or with none if that fails or never comes. */
  settled(seed?: string): void;
}

export function awaitSeed(
  response: Promise<string | undefined>,
  clock: Clock,
  listener: SeedListener,
): Cancel {
  let waiting = true;
  const cancel = (): void => {
    waiting = false;
    cancelTimer();
  };
  const finish = (seed?: unknown): void => {
    if (!waiting) return;
    cancel();
    listener.settled(typeof seed === 'string' && seed ? seed : undefined);
  };
  let cancelTimer = clock.after(SLOW_MS, () => {
    cancelTimer = clock.after(PATIENCE_MS - SLOW_MS, finish);
    listener.slow();
  });
  response.then(finish, () => finish());
  return cancel;
}
