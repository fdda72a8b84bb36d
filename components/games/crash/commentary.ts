// What a player hears: enough to play with no picture.
import { type Change, type Note, type Reaction, run } from '../../kit/index.js';
import type { CrashState } from '../../rules/crash/rules.js';
import { bigSide, JUMP_STEPS, LEFT, stepAt, TURN_MS, turnOf } from '../../rules/crash/track.js';
import type { CrashScene } from './game.js';

/** A jump is safe from 620 ms to 819 ms into a turn, so this allows a reaction of 100 ms to 299 ms. */
const CUE_MS = 520;

const LEFT_IS_BIG: Note[] = [{ pitch: 52, seconds: 0.3, wave: 'square', volume: 0.09 }];
const RIGHT_IS_BIG: Note[] = [{ pitch: 76, seconds: 0.3, wave: 'square', volume: 0.06 }];
const CUE: Note[] = [{ pitch: 93, seconds: 0.08, wave: 'sine' }];
const JUMP: Note[] = [{ pitch: 60, slideTo: 79, seconds: 0.18 }];
const CRASH = run([50, 44, 47, 38], 0.06, { wave: 'sawtooth', slideTo: 26, volume: 0.12 });

export const pointsAt = (time: number): number => turnOf(stepAt(time));

const cuesBy = (time: number): number => pointsAt(time + TURN_MS - CUE_MS);

/** Why the squares collided. */
export function mistake({
  seed,
  jump,
  collision,
}: CrashState): 'noJump' | 'wrongSquare' | 'tooLate' | 'tooEarly' {
  const turn = turnOf(collision);
  if (!jump || turnOf(jump.step) !== turn) return 'noJump';
  if (jump.side !== bigSide(seed, turn)) return 'wrongSquare';
  return collision - jump.step < JUMP_STEPS / 2 ? 'tooLate' : 'tooEarly';
}

export function verdict(state: CrashState, { say, time }: CrashScene): string[] {
  return [say('crashed'), say('score', { points: pointsAt(time) }), say(mistake(state))];
}

export function commentary({ type, state, time, since }: Change<CrashState>, scene: CrashScene): Reaction {
  const { say } = scene;
  const points = pointsAt(time);
  if (type === 'move')
    return state.hasCrashed ? { announce: verdict(state, scene), sound: CRASH } : { sound: JUMP };
  if (type === 'pause') return { announce: say('paused') };
  if (type !== 'begin' && type !== 'resume' && points === pointsAt(since))
    return cuesBy(time) > cuesBy(since) ? { sound: CUE } : {};
  // Which side is big comes first, because there is little time to hear it.
  const [phrase, tone] =
    bigSide(state.seed, points) === LEFT
      ? (['leftIsBig', LEFT_IS_BIG] as const)
      : (['rightIsBig', RIGHT_IS_BIG] as const);
  return { announce: [say(phrase), say('score', { points })], sound: type === 'resume' ? undefined : tone };
}
