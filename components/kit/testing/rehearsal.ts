import type { Recording } from '../../rules/game.js';
import { expect } from './expect.js';
import { Detour, type Player } from './player.js';
import type { Sandbox } from './sandbox.js';
import type { Session } from './session.js';

/** What the check learns by playing the game once. */
export interface Rehearsal {
  readonly recording: Recording;
  /** The index of a move in mid-game that the player made while the clock ran. */
  readonly middle: number;
  readonly hasFrames: boolean;
}

export interface Bench {
  readonly sandbox: Sandbox;
  readonly player: Player;
  /** Puts a new element on the page in place of the last, with nothing in storage. */
  readonly mount: (framesPerSecond?: number) => Promise<Session>;
  /** The same, with a game started. */
  readonly start: (framesPerSecond?: number) => Promise<Session>;
}

/** Holds a game to one promise, and throws if it is broken. */
export type Check = (bench: Bench, rehearsal: Rehearsal) => Promise<void>;

/** Any further into a game tells no more, and takes longer to reach. */
const ENOUGH_MOVES = 8;
/** Each detour rules out one control. */
const MOST_DETOURS = 100;

export async function rehearse(bench: Bench, detours = 0): Promise<Rehearsal> {
  const session = await bench.start();
  const pressed: number[] = [];
  let [seen, wasPlaying] = [0, true];
  const look = (hasPressed: boolean): void => {
    if (hasPressed && wasPlaying && session.moves.length > seen) pressed.push(seen);
    [seen, wasPlaying] = [session.moves.length, session.game.state === 'playing'];
  };
  try {
    await bench.player.play(session, { look });
  } catch (error) {
    if (error instanceof Detour && detours < MOST_DETOURS) return rehearse(bench, detours + 1);
    throw error;
  }
  const { recording, clock } = session;
  const middle = pressed[Math.min(Math.floor((pressed.length - 1) / 2), ENOUGH_MOVES)];
  expect(
    recording && middle !== undefined,
    'no button or key made a move. Give checkGame a `play` that does',
  );
  return { recording, middle, hasFrames: clock.hasDrawnFrames };
}
