/** A clock for elements that moves only when it is told to. */
export class FakeClock {
  time = 0;
  timers = new Set();

  constructor(public framesPerSecond = 60) {}

  now() {
    return this.time;
  }

  after(milliseconds, callback) {
    const timer = { due: this.time + milliseconds, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  nextFrame(callback) {
    return this.after(1000 / this.framesPerSecond, callback);
  }

  /** Moves on, running each timer at its own moment. */
  advance(milliseconds) {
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
