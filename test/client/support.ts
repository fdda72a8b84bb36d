import { setImmediate as nextTurn } from 'node:timers/promises';
import { FakeClock } from '../../components/kit/testing/fake-clock.js';
import { SafeStorage } from '../../components/platform/storage.js';

/** Stands in for `localStorage`, with its items as its own keys. */
export function fakeArea(items = {}) {
  const methods = {
    isFull: false,
    getItem: (key) => (Object.hasOwn(area, key) ? area[key] : null),
    setItem(key, value) {
      if (methods.isFull) throw new Error('QuotaExceededError');
      area[key] = value;
    },
    removeItem: (key) => delete area[key],
    fill: () => (methods.isFull = true),
  };
  const area = Object.create(methods);
  for (const [key, value] of Object.entries(items)) area[key] = JSON.stringify({ version: 1, value });
  return area;
}

export const storageOn = (area, prefix = '') => new SafeStorage(prefix, () => area);

/** A page whose time passes only when it is told to. */
export function fakeEnvironment() {
  const clock = new FakeClock();
  const listeners = new Set();
  return {
    clock,
    hidden: false,
    date: () => 1_000_000 + clock.now(),
    isHidden() {
      return this.hidden;
    },
    onWake(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    wake: () => listeners.forEach((listener) => listener()),
    /** Lets promises settle after each timer. */
    async advance(milliseconds = 0) {
      const end = clock.time + milliseconds;
      for (;;) {
        await nextTurn();
        const due = Math.min(...[...clock.timers].map((timer) => timer.due));
        if (due > end) return clock.advance(end - clock.time);
        clock.advance(Math.max(0, due - clock.time));
      }
    },
  };
}

/** A function whose calls stay unanswered until the test settles them. */
export function deferredCalls() {
  const calls = [];
  const call = (argument) => new Promise((resolve, reject) => calls.push({ argument, resolve, reject }));
  return { calls, call };
}
