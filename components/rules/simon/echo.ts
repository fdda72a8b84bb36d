import type { Sequence } from '../sequence.js';

/** How a pad answers the player's latest press. */
export interface Echo {
  readonly pad: number;
  readonly until: number;
  /** False when lighting up would have been one flash too many: the pad then only sinks. */
  readonly isLit: boolean;
  /** When the latest few flashes began. */
  readonly flashes: readonly number[];
}

const ECHO_MS = 200;
const MOST_FLASHES_A_SECOND = 3;

/** The answer to a right press of `pad`, on the sequence as it stood before the press. */
export function echoPress(sequence: Sequence, previous: Echo | undefined, pad: number, t: number): Echo {
  const { steps, repeated, showAt, stepMs } = sequence;
  const earlier = repeated && previous ? previous.flashes : steps.map((_, step) => showAt + step * stepMs);
  const recent = earlier.filter((began) => t - began <= 1000);
  const isLit = recent.length < MOST_FLASHES_A_SECOND;
  return { pad, until: t + ECHO_MS, isLit, flashes: isLit ? [...recent, t] : recent };
}
