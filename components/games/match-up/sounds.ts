import { type Note, run } from '../../kit/sound.js';

const CHIP: Partial<Note> = { wave: 'square', volume: 0.05 };
/** A major scale, long enough for the twelve pairs of the hard game. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

export const FLIP = run([72, 79], 0.03, CHIP);
export const MISS = run([52, 47], 0.09, CHIP);
export const CLEARED = [
  ...run([72, 76, 79, 84, 81, 84, 86, 88, 91, 96], 0.09, CHIP),
  ...run([48, 53, 55, 60], 0.27),
];

/** Each pair chimes a step higher than the one before. */
export function chime(found: number): Note[] {
  const root = 67 + (SCALE[found - 1] ?? 0);
  return run([root, root + 7, root + 12], 0.06, CHIP);
}
