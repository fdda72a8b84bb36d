import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from './failures.js';

interface Call<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const LARGEST_BATCH = 64;

/**
 * Serves calls that arrive together with one run of `work`, which gives a result for each item, in order.
 * A call never joins a run that has begun, so a read sees every write that was acknowledged before it.
 * `work` must do all or nothing: when a run fails, its calls are run again one by one, and only the faulty one fails.
 * With `gatherMs`, a run that is not full waits that long for more.
 */
export function batched<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
  gatherMs = 0,
): (item: Item) => Promise<Result> {
  const waiting: Call<Item, Result>[] = [];
  let running = false;

  async function serve(calls: readonly Call<Item, Result>[]): Promise<void> {
    try {
      const results = await work(calls.map(({ item }) => item));
      calls.forEach(({ resolve }, index) => resolve(results[index] as Result));
    } catch (error) {
      if (isOutage(error)) throw error;
      if (calls.length === 1) calls[0]?.reject(error);
      else for (const call of calls) await serve([call]);
    }
  }

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length) {
      await (gatherMs && waiting.length < LARGEST_BATCH ? sleep(gatherMs) : nextTurn());
      const calls = waiting.splice(0, LARGEST_BATCH);
      await serve(calls).catch((outage: unknown) => {
        // Those behind fail too: each batch would otherwise wait out its own time limit in turn.
        for (const { reject } of [...calls, ...waiting.splice(0)]) reject(outage);
      });
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void drain();
    });
}
