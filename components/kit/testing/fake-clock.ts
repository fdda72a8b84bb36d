import type { Cancel, Clock } from '../../platform/clock.js';

interface Timer {
  readonly due: number;
  readonly callback: () => void;
}

/** A `clock` for elements that moves only when it is told to. */
export class FakeClock implements Clock {
  /** Adding to it runs no timer, as when a page is too busy to. */
  time = 0;
  /** The timers and frames that are waiting. */
  readonly timers = new Set<Timer>();

  constructor(readonly framesPerSecond = 60) {}

  now(): number {
    return this.time;
  }

  after(milliseconds: number, callback: () => void): Cancel {
    const timer = { due: this.time + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  nextFrame(callback: () => void): Cancel {
    return this.after(1000 / this.framesPerSecond, callback);
  }

  /** Moves on, running each timer at its own moment. */
  advance(milliseconds: number): void {
    const end = this.time + milliseconds;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.callback();
    }
    this.time = end;
  }
}
