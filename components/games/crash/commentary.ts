// What a player hears: enough to play with no picture.
import { type Note, run } from '../../kit/sound.js';
import type { CrashState } from '../../rules/crash/rules.js';
import { bigSide, JUMP_STEPS, LEFT, stepAt, TURN_MS, turnOf } from '../../rules/crash/track.js';
import type { CrashPhrase, CrashSay } from './phrases.js';

/** A jump is safe from 620 ms to 819 ms into a turn, so this allows a reaction of 100 ms to 299 ms. */
const CUE_MS = 520;

const LEFT_IS_BIG: Note[] = [{ pitch: 52, seconds: 0.3, wave: 'square', volume: 0.09 }];
const RIGHT_IS_BIG: Note[] = [{ pitch: 76, seconds: 0.3, wave: 'square', volume: 0.06 }];
export const CUE: Note[] = [{ pitch: 93, seconds: 0.08, wave: 'sine' }];
export const JUMP: Note[] = [{ pitch: 60, slideTo: 79, seconds: 0.18 }];
export const CRASH = run([50, 44, 47, 38], 0.06, { wave: 'sawtooth', slideTo: 26, volume: 0.12 });

export const pointsAt = (time: number): number => turnOf(stepAt(time));

export const isCueBetween = (since: number, time: number): boolean =>
  pointsAt(since + TURN_MS - CUE_MS) < pointsAt(time + TURN_MS - CUE_MS);

/** Which side is big comes first, because there is little time to hear it. */
export function turnCall(
  { seed }: CrashState,
  time: number,
  say: CrashSay,
): { words: string; notes: Note[] } {
  const points = pointsAt(time);
  const isLeft = bigSide(seed, points) === LEFT;
  return {
    words: `${say(isLeft ? 'leftIsBig' : 'rightIsBig')} ${say('score', { points })}`,
    notes: isLeft ? LEFT_IS_BIG : RIGHT_IS_BIG,
  };
}

/** Why the squares collided. */
export function mistake({ seed, jump, collision }: CrashState): CrashPhrase {
  const turn = turnOf(collision);
  if (!jump || turnOf(jump.step) !== turn) return 'noJump';
  if (jump.side !== bigSide(seed, turn)) return 'wrongSquare';
  return collision - jump.step < JUMP_STEPS / 2 ? 'tooLate' : 'tooEarly';
}
