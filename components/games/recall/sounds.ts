import { type Note, run } from '../../kit/index.js';

/** Pentatonic, so that any two of its bells agree. */
const SCALE = [67, 69, 72, 74, 76, 79, 81, 84, 86, 88, 91, 93];

const bells = (pitches: readonly number[], step: number): Note[] =>
  pitches.flatMap((pitch, index) => [
    { pitch, at: index * step, seconds: 0.7, wave: 'sine', volume: 0.16 },
    { pitch: pitch + 19, at: index * step, seconds: 0.2, wave: 'sine', volume: 0.03 },
  ]);

/** It climbs with the streak. */
export function chime(streak: number): Note[] {
  const lowest = Math.min(streak - 1, SCALE.length - 2);
  return bells(SCALE.slice(lowest, lowest + 2), 0.08);
}

export const TURN: Note[] = [{ pitch: 60, slideTo: 67, seconds: 0.07, volume: 0.08 }];
export const STREAK = bells([79, 84, 88, 91, 96], 0.07);
export const NEARLY = bells([72, 71], 0.12);
export const MISS = run([52, 48], 0.1, { volume: 0.14 });
export const FINISH = bells([67, 72, 76, 74, 79], 0.14);
export const FESTIVAL = bells([67, 72, 76, 79, 76, 79, 84, 88, 91, 96], 0.11);
