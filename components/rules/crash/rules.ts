import { IllegalMove, isRecord, type Move, type Outcome, type Rules, TIMEOUT } from '../game.js';
import { isInAir, type Jump, LEFT, nextCollision, RIGHT, STEP_MS, stepAt, turnOf } from './track.js';

/** Crash! has no options. */
export type CrashOptions = Readonly<Record<string, never>>;

export interface CrashState {
  readonly seed: string;
  /** The latest jump. No earlier one can still matter. */
  readonly jump?: Jump;
  /** The step on which the squares collide, unless a jump comes first. */
  readonly collision: number;
  readonly hasCrashed: boolean;
}

function takeOff(state: CrashState, { t, value: side }: Move): CrashState | IllegalMove {
  if (side !== LEFT && side !== RIGHT) return new IllegalMove('there is no such square');
  const jump: Jump = { side, step: stepAt(t) };
  if (isInAir(state.jump, jump.step)) return new IllegalMove('a square is already in the air');
  return { ...state, jump, collision: nextCollision(state.seed, jump) };
}

function play(state: CrashState, move: Move): CrashState | IllegalMove {
  if (move.type === 'jump') return takeOff(state, move);
  return move.type === TIMEOUT ? { ...state, hasCrashed: true } : new IllegalMove('Crash! has no such move');
}

declare global {
  interface PairsGameDetails {
    crash: undefined;
  }
}

function outcome({ collision }: CrashState): Outcome<undefined> {
  const score = turnOf(collision);
  return { score, board: 'crash', entries: score ? { crash: score } : {} };
}

/** Moves: `jump` the left square (0) or the right one (1), and `timeout`, which is the collision. */
export const crashRules: Rules<CrashState, CrashOptions> = {
  game: 'crash',
  title: 'Crash!',
  version: 1,
  boards: [{ id: 'crash', label: 'Points', unit: 'points' }],
  readOptions: (raw) => (isRecord(raw) && !Object.keys(raw).length ? {} : undefined),
  isRanked: () => true,
  start: (seed) => ({ seed, collision: nextCollision(seed), hasCrashed: false }),
  play,
  phase: ({ hasCrashed }) => (hasCrashed ? 'over' : 'playing'),
  deadline: ({ collision, hasCrashed }) => (hasCrashed ? undefined : collision * STEP_MS),
  outcome,
};

export const crashVersions = [crashRules];
