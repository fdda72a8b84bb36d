import { type Clock, systemClock } from '../../platform/clock.js';

/** The server's time, which a device's own may be far from. It is behind by an answer's journey, and never ahead. */
export class ServerClock {
  private offset = 0;

  constructor(private readonly clock: Clock = systemClock) {}

  /** Takes the `now` of an answer that has just arrived. */
  set(now: number): void {
    this.offset = now - this.clock.now();
  }

  now(): number {
    return this.clock.now() + this.offset;
  }
}
