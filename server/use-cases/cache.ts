import { LRUCache } from 'lru-cache';

interface Remembered {
  readonly revision: number;
  readonly readAt: number;
  readonly value: Promise<unknown>;
  readonly size: number;
}

export interface Freshness {
  /** What was read at another revision is not used. */
  readonly revision?: number;
  readonly maxAgeMs?: number;
  /** Roughly how much room the value takes, in rows of a board. */
  readonly size?: number;
}

const MOST_ROWS = 30_000;

/** Remembers what was read from the store. Callers who ask while a read is under way share it. */
export class Cache {
  private readonly known = new LRUCache<string, Remembered>({
    maxSize: MOST_ROWS,
    sizeCalculation: ({ size }) => size,
  });

  constructor(private readonly now: () => number) {}

  /** Whether it holds a value of this revision, however old. */
  has(key: string, revision: number): boolean {
    return this.known.peek(key)?.revision === revision;
  }

  get<Value>(
    key: string,
    { revision = 0, maxAgeMs = Infinity, size = 1 }: Freshness,
    read: () => Promise<Value>,
  ): Promise<Value> {
    const now = this.now();
    const known = this.known.get(key);
    // Either way round, since a clock can be set back.
    if (known?.revision === revision && Math.abs(now - known.readAt) < maxAgeMs)
      return known.value as Promise<Value>;
    const value = read();
    this.known.set(key, { revision, readAt: now, value, size });
    value.catch(() => this.known.delete(key));
    return value;
  }
}
