export type Cancel = () => void;

/** Where an element gets its time from. */
export interface Clock {
  /** Milliseconds since any fixed moment. It never goes back. */
  now(): number;
  after(milliseconds: number, callback: () => void): Cancel;
  nextFrame(callback: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
  nextFrame(callback) {
    const frame = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(frame);
  },
};
