import { IllegalMove, type Move } from './game.js';
import { createRandom } from './random.js';

/** An ever longer order of pads that is shown and then repeated. */
export interface Sequence {
  readonly seed: string;
  readonly pads: number;
  readonly steps: readonly number[];
  /** How many steps the player has repeated so far. */
  readonly repeated: number;
  /** When the first step lights up. */
  readonly showAt: number;
  /** From the start of one step to the start of the next. */
  readonly stepMs: number;
}

/** When a showing begins, and how fast it goes. */
export type Pace = Pick<Sequence, 'showAt' | 'stepMs'>;

export type PressResult = 'right' | 'complete' | 'wrong';

/** The rest of each step is dark, so that the same pad twice is seen as two flashes. */
const LIT_SHARE = 0.7;

export function startSequence(seed: string, pads: number, pace: Pace): Sequence {
  return extend({ seed, pads, steps: [], repeated: 0, ...pace }, pace);
}

/** The same steps, to be shown again. */
export function showAgain(sequence: Sequence, pace: Pace): Sequence {
  return { ...sequence, ...pace, repeated: 0 };
}

/** One step longer. */
export function extend(sequence: Sequence, pace: Pace): Sequence {
  const { seed, pads, steps } = sequence;
  const step = createRandom(`${seed}/${steps.length + 1}`).below(pads);
  return showAgain({ ...sequence, steps: [...steps, step] }, pace);
}

/** The moment that a step goes dark. */
function darkAt({ showAt, stepMs }: Sequence, step: number): number {
  return showAt + step * stepMs + Math.round(stepMs * LIT_SHARE);
}

/** The player's turn begins as the last step goes dark. */
export function turnStartsAt(sequence: Sequence): number {
  return darkAt(sequence, sequence.steps.length - 1);
}

/** The position in `steps` of the step that is lit at `time`, if one is. */
export function litStep(sequence: Sequence, time: number): number | undefined {
  const step = Math.floor((time - sequence.showAt) / sequence.stepMs);
  return step >= 0 && step < sequence.steps.length && time < darkAt(sequence, step) ? step : undefined;
}

/** When a pad next lights or darkens. Undefined once the showing is over. */
export function nextFlashChange(sequence: Sequence, time: number): number | undefined {
  const { showAt, stepMs } = sequence;
  if (time < showAt) return showAt;
  if (time >= turnStartsAt(sequence)) return undefined;
  const step = Math.floor((time - showAt) / stepMs);
  return time < darkAt(sequence, step) ? darkAt(sequence, step) : showAt + (step + 1) * stepMs;
}

/** Judges the press of the pad that `move` names. */
export function press(
  sequence: Sequence,
  { t, value: pad = -1 }: Move,
): { readonly sequence: Sequence; readonly result: PressResult } | IllegalMove {
  if (!Number.isInteger(pad) || pad < 0 || pad >= sequence.pads)
    return new IllegalMove('there is no such pad');
  if (t < turnStartsAt(sequence)) return new IllegalMove('the sequence was still being shown');
  if (pad !== sequence.steps[sequence.repeated]) return { sequence, result: 'wrong' };
  const repeated = sequence.repeated + 1;
  return {
    sequence: { ...sequence, repeated },
    result: repeated === sequence.steps.length ? 'complete' : 'right',
  };
}
