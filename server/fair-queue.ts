import pLimit, { type LimitFunction } from 'p-limit';

/** Runs a few jobs at once. Each key has one place in the queue, so whoever sends many jobs waits for their own. */
export class FairQueue {
  private readonly limit: LimitFunction;
  private readonly latest = new Map<string, Promise<unknown>>();

  /** With no limit, only the jobs of one key take turns. */
  constructor(concurrency = Infinity) {
    this.limit = pLimit(concurrency);
  }

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const start = (): Promise<Result> => this.limit(work);
    const job = this.latest.get(key)?.then(start, start) ?? start();
    this.latest.set(key, job);
    try {
      return await job;
    } finally {
      if (this.latest.get(key) === job) this.latest.delete(key);
    }
  }
}
