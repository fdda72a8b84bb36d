import { Refusal } from '../refusal.js';

interface Share {
  bytes: number;
  readonly since: number;
}

export const tooBusy = (): Refusal => new Refusal('unavailable', { cause: 'busy' }, 5);

/**
 * Memory that clients can tie up, by sending or reading slowly. When it runs out, the holder with the greatest size times
 * age is cut off. Refusing every newcomer instead would let those who never finish keep everyone else out.
 */
export class MemoryBudget<Holder> {
  private readonly shares = new Map<Holder, Share>();
  private held = 0;

  /** A holder has been released by the time that `cutOff` hears of it. */
  constructor(
    private readonly limit: number,
    private readonly graceMs: number,
    private readonly cutOff: (holder: Holder) => void,
  ) {}

  /** Whether so many more bytes would cut off a holder who has not yet had `graceMs` to finish. */
  isBusy(bytes: number): boolean {
    if (this.held + bytes <= this.limit) return false;
    return performance.now() - this.costliest()[1].since < this.graceMs;
  }

  hasHolder(matches: (holder: Holder) => boolean): boolean {
    return [...this.shares.keys()].some(matches);
  }

  add(holder: Holder, bytes: number): void {
    const share = this.shares.get(holder) ?? { bytes: 0, since: performance.now() };
    this.shares.set(holder, share);
    share.bytes += bytes;
    this.held += bytes;
    while (this.held > this.limit) {
      const [costliest] = this.costliest();
      this.release(costliest);
      this.cutOff(costliest);
    }
  }

  /** Some of what a holder has, or all of it. */
  release(holder: Holder, bytes = Infinity): void {
    const share = this.shares.get(holder);
    if (!share) return;
    const freed = Math.min(bytes, share.bytes);
    share.bytes -= freed;
    this.held -= freed;
    if (!share.bytes) this.shares.delete(holder);
  }

  private costliest(): [Holder, Share] {
    const now = performance.now();
    const cost = ([, { bytes, since }]: [Holder, Share]): number => bytes * (now - since);
    return [...this.shares].reduce((worst, each) => (cost(each) > cost(worst) ? each : worst));
  }
}
