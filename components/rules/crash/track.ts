// The physics, in whole units and whole steps. Stored games replay through these numbers: never change them.
import { createRandom } from '../random.js';

export const LEFT = 0;
export const RIGHT = 1;
export type Side = typeof LEFT | typeof RIGHT;

export const STEP_MS = 10;
const TURN_STEPS = 200;
export const TURN_MS = TURN_STEPS * STEP_MS;
export const JUMP_STEPS = 64;

export const TRACK_LENGTH = 1160;
const SMALL = 80;
export const BIG = 2 * SMALL;
/** Units a step. In one turn the big square goes from edge to edge. */
const SPEED = 5;
/** Brings the top of a jump to 146: over the small square, and short of the big one. */
const JUMP_DIVISOR = 7;

export interface Jump {
  readonly side: Side;
  /** The step of take-off, counted from the start of the game. */
  readonly step: number;
}

export interface Square {
  /** From the left edge of the track to its left side. */
  readonly x: number;
  /** From the ground to its underside. */
  readonly y: number;
  readonly size: number;
}

export type Squares = readonly [left: Square, right: Square];

export const stepAt = (time: number): number => Math.floor(time / STEP_MS);

/** From zero, so it is also the number of turns survived. */
export const turnOf = (step: number): number => Math.floor(step / TURN_STEPS);

export const bigSide = (seed: string, turn: number): Side =>
  createRandom(`${seed}/${turn}`).pick([LEFT, RIGHT]);

/** A jump ends on landing, or with its turn. */
export function isInAir(jump: Jump | undefined, step: number): jump is Jump {
  return jump !== undefined && step < jump.step + JUMP_STEPS && turnOf(step) === turnOf(jump.step);
}

/** Where the squares are. The rules ask only at whole steps; a picture may ask between them. */
export function squaresAt(big: Side, jump: Jump | undefined, step: number): Squares {
  const travelled = SPEED * (step % TURN_STEPS);
  const square = (side: Side): Square => {
    const size = side === big ? BIG : SMALL;
    const flown = isInAir(jump, step) && jump.side === side ? step - jump.step : 0;
    return {
      x: side === LEFT ? travelled : TRACK_LENGTH - size - travelled,
      y: Math.floor((flown * (JUMP_STEPS - flown)) / JUMP_DIVISOR),
      size,
    };
  };
  return [square(LEFT), square(RIGHT)];
}

function collide([left, right]: Squares): boolean {
  const haveMet = left.x + left.size >= right.x;
  const haveParted = left.x >= right.x + right.size;
  return haveMet && !haveParted && left.y < right.y + right.size && right.y < left.y + left.size;
}

/** The step on which the squares collide if nothing jumps after `jump`. That is in its turn, or in the next. */
export function nextCollision(seed: string, jump?: Jump): number {
  let step = jump?.step ?? 0;
  let big = bigSide(seed, turnOf(step));
  while (!collide(squaresAt(big, jump, step))) {
    step += 1;
    if (step % TURN_STEPS === 0) big = bigSide(seed, turnOf(step));
  }
  return step;
}
