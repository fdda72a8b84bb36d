import type { Cancel, Clock } from './clock.js';

const PATIENCE_MS = 2000;

/** Calls back once: with the page's seed, or with none if that fails or is late. */
export function awaitSeed(
  response: Promise<string | undefined>,
  clock: Clock,
  callback: (seed?: string) => void,
): Cancel {
  let waiting = true;
  const cancel = (): void => {
    waiting = false;
    cancelTimer();
  };
  const finish = (seed?: unknown): void => {
    if (!waiting) return;
    cancel();
    callback(typeof seed === 'string' && seed ? seed : undefined);
  };
  const cancelTimer = clock.after(PATIENCE_MS, finish);
  response.then(finish, () => finish());
  return cancel;
}
