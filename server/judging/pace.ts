/** Presses that were the player's to make as fast as they could. */
export interface Stretch {
  readonly presses: number;
  readonly milliseconds: number;
}

/** Two fingers may land at once. */
const PRESSES_A_BEAT = 2;
/** Anything shorter could be one slap of a hand. */
const FEWEST_BEATS = 2;

/** Whether the stretches, taken together, went faster than hands can. No single gap counts against anyone. */
export function isTooFast(stretches: readonly Stretch[], beatMs: number): boolean {
  let beats = 0;
  let taken = 0;
  for (const { presses, milliseconds } of stretches) {
    beats += Math.max(0, Math.ceil(presses / PRESSES_A_BEAT) - 1);
    taken += milliseconds;
  }
  return beats >= FEWEST_BEATS && taken < beats * beatMs;
}
