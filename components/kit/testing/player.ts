import { wasQuit } from '../../rules/game.js';
import { facesOf } from '../../rules/deck.js';
import { createRandom } from '../../rules/random.js';
import type { GameElement } from '../game-element.js';
import { click, enterText, isUsable, nameOf, pressKey } from './dom.js';
import { expect } from './expect.js';
import { type Session, STEP_MS } from './session.js';

/** Makes the next move through the game's controls, or does nothing if it is too soon. */
export type MakeMove<State = never> = (game: GameElement, state: State) => void;

interface Watching {
  /** Called after each wait and after each press. */
  readonly look?: (hasPressed: boolean) => void;
  /** Stops short of the ending. */
  readonly until?: () => boolean;
}

/** From here on, a game that has an `end` move is ended by it. */
const ENOUGH_STEPS = 60;
const MOST_STEPS = 1200;

const TEXT_BOXES = 'input:not([type]):read-write, input[type=text]:read-write';
/** What is typed when it is not a word of the deck. It has all that could be lost or changed on the way. */
const NONSENSE = '<i>"Ça" \\ 猫 🐈</i>';

/** The player pressed something that is no part of play, and the game has to be begun again. */
export class Detour extends Error {}

/** Plays at random, and the same way every time, with whichever buttons, keys and text boxes turn out to make moves. */
export class Player {
  private readonly avoided = new Set<string>();

  constructor(readonly makeMove?: MakeMove) {}

  /** Makes a move if it can. `count` is 2 for a double press. */
  press(session: Session, count = 1): void {
    const { game, moves, scene, clock } = session;
    if (this.makeMove) return this.makeMove(game, scene.state as never);
    const random = createRandom(`${clock.time}/${moves.length}`);
    const boxes = game.state === 'playing' ? session.controls(TEXT_BOXES) : [];
    const words = (session.recording?.deck ?? []).flatMap(facesOf).flatMap(({ text }) => text ?? []);
    // A box comes first, since a button beside it may need something to be written.
    for (const control of [...boxes, ...random.shuffle([...session.controls(), ...session.keys])]) {
      const isKey = typeof control === 'string';
      const name = isKey ? `the key ${control}` : nameOf(control);
      if (this.avoided.has(name) || !(isKey || isUsable(control))) continue;
      const fired = session.events.length;
      for (let nth = 1; nth <= count; nth++) {
        if (isKey) pressKey(session.keyTarget, control);
        else if (control instanceof HTMLInputElement)
          enterText(control, words.length && random.below(4) ? random.pick(words) : NONSENSE);
        else click(control, nth);
      }
      if (hasLeftPlay(session, session.events.slice(fired))) {
        this.avoided.add(name);
        throw new Detour(`“${name}” does not do the same each time`);
      }
      if (session.moves.length > moves.length) return;
    }
  }

  /** Plays a game that has started, a step at a time. */
  async play(session: Session, { look, until }: Watching = {}): Promise<void> {
    const isDone = (): boolean => session.isOver || Boolean(until?.());
    for (let step = 0; step < MOST_STEPS && !isDone(); step++) {
      await session.wait(STEP_MS);
      look?.(false);
      if (session.isOver) return;
      const isEnded = step >= ENOUGH_STEPS && session.scene.move('end');
      if (!isEnded) this.press(session);
      await session.settle();
      look?.(!isEnded);
    }
    expect(isDone(), 'five minutes of play did not end the game. Give checkGame a `play` that does');
  }
}

/** Whether a press paused, restarted or gave up the game, opened a dialog or changed a setting. */
function hasLeftPlay({ game, scene, moves, isOver }: Session, fired: readonly string[]): boolean {
  if (isOver) return wasQuit(moves);
  const isInterrupted = game.state === 'paused' || game.state === 'idle' || Boolean(scene.dialogs.current);
  return isInterrupted || fired.includes('pairs-start') || fired.includes('pairs-settings');
}
