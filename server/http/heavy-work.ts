import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { UNPARSED_BYTES } from '../limits.js';
import { tooBusy } from './unfinished.js';

const oneAtATime = pLimit(1);
let waitingBytes = 0;

/** Works on large bodies in turn, resting as long as each took, so that a rush of them leaves time for pages. */
export async function inTurn<Result>(bytes: number, work: () => Promise<Result>): Promise<Result> {
  if (waitingBytes > UNPARSED_BYTES) throw tooBusy();
  waitingBytes += bytes;
  return oneAtATime(async () => {
    const began = performance.now();
    try {
      return await work();
    } finally {
      waitingBytes -= bytes;
      await setTimeout(performance.now() - began);
    }
  });
}
