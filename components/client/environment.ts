import { type Cancel, type Clock, systemClock } from '../platform/clock.js';

/** What the client needs of the page that it runs in. */
export interface Environment {
  readonly clock: Clock;
  /** Milliseconds since 1970. */
  date(): number;
  isHidden(): boolean;
  /** Calls back whenever the page comes into view, or the network comes back while it is in view. */
  onWake(listener: () => void): Cancel;
}

export const browser: Environment = {
  clock: systemClock,
  date: () => Date.now(),
  isHidden: () => document.hidden,
  onWake(listener) {
    const listening = new AbortController();
    const wake = (): unknown => document.hidden || listener();
    addEventListener('online', wake, { signal: listening.signal });
    document.addEventListener('visibilitychange', wake, { signal: listening.signal });
    return () => listening.abort();
  },
};
