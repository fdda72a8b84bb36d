import { type Note, run, type Tune } from '../../kit/index.js';

export const FLIP: Note[] = [{ pitch: 67, slideTo: 79, seconds: 0.09 }];
export const MATCH = run([76, 81, 88], 0.07);
export const MISS = run([55, 50], 0.11, { wave: 'square', volume: 0.05 });
export const LEVEL_CLEAR = run([72, 76, 79, 84, 79, 84, 88], 0.09);
export const NEW_BEST = run([88, 91, 93, 96, 100], 0.05, { wave: 'sine' });
export const WON = run([72, 72, 76, 79, 77, 81, 84, 83, 86, 91, 96], 0.11);
export const LOST = run([67, 63, 60, 55], 0.18);

const BEAT = 0.25;
const BAR = 8 * BEAT;
const ROOTS = [45, 41, 48, 43];
/** Eight beats a bar; zero is a rest. */
const MELODY = [
  [76, 0, 72, 74, 76, 0, 81, 0],
  [77, 0, 76, 72, 0, 69, 72, 0],
  [79, 0, 76, 79, 84, 0, 79, 76],
  [74, 0, 71, 74, 79, 0, 0, 0],
];

export const MUSIC: Tune = {
  seconds: ROOTS.length * BAR,
  notes: ROOTS.flatMap((root, bar) =>
    (MELODY[bar] ?? []).flatMap((pitch, beat): Note[] => {
      const at = bar * BAR + beat * BEAT;
      const bass: Note = { pitch: root + (beat % 2) * 12, at, seconds: BEAT, volume: 0.09 };
      return pitch ? [bass, { pitch, at, seconds: BEAT * 1.6, wave: 'square', volume: 0.018 }] : [bass];
    }),
  ),
};
