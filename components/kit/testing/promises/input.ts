import { IllegalMove, replay } from '../../../rules/game.js';
import { nameOf, pressKey } from '../dom.js';
import { expect, expectSame, serialise } from '../expect.js';
import { Detour } from '../player.js';
import type { Check } from '../rehearsal.js';

const BURST = 12;
const BURST_GAP_MS = 10;

const SCROLLING_KEYS = ['Space', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
/** A game may listen for keys that it does not list. */
const USUAL_KEYS = [
  ...SCROLLING_KEYS,
  ...'abcdefghijklmnopqrstuvwxyz',
  ...Array.from('0123456789', (digit) => `Digit${digit}`),
];

export const presses: Check = async ({ start, player }, { recording, middle }) => {
  const session = await start();
  await session.follow(recording, middle);
  player.press(session);
  const made = session.moves.slice(middle).map(serialise);
  expect(player.makeMove || new Set(made).size === made.length, `one press played ${made[0]} twice`);

  try {
    for (let count = 0; count < BURST && !session.isOver; count++) {
      player.press(session, 2);
      // Every other press lands before the picture has caught up.
      if (count % 2) await session.wait(BURST_GAP_MS);
    }
  } catch (error) {
    // In a burst, a button may rightly take the place of another.
    if (!(error instanceof Detour)) throw error;
  }
  await session.settle();
  const { rules, state } = session.scene;
  if (!session.recording) return;
  const replayed = replay(rules, session.recording);
  expect(
    !(replayed instanceof IllegalMove),
    `a burst left a recording that is refused: ${serialise(replayed)}`,
  );
  expectSame(state, replayed, 'after a burst, the game is not what its recording gives');
  expect(session.endings.length <= 1, 'a burst ended the game more than once');
};

export const keys: Check = async ({ start }, { recording, middle }) => {
  const session = await start();
  await session.follow(recording, middle);
  const { game, events } = session;
  const [listed, fired] = [session.keys, events.length];
  const isUntouched = (): boolean => events.length === fired && game.state === 'playing';
  game.focus({ preventScroll: true });

  for (const key of new Set([...listed, ...USUAL_KEYS])) {
    pressKey(session.keyTarget, key, true);
    expect(isUntouched(), `${key} acts again while it is held`);
    for (const parent of [document.body, session.stage]) {
      const field = parent.appendChild(document.createElement('input'));
      const isTyped = pressKey(field, key);
      field.remove();
      expect(isUntouched() && isTyped, `it takes ${key} from a field that is being typed in`);
    }
  }
  for (const button of session.controls('button'))
    expect(!pressKey(button, 'Enter', true), `a held Enter presses “${nameOf(button)}” again and again`);
  for (const key of SCROLLING_KEYS) {
    const before = session.moves.length;
    const scrolls = pressKey(session.keyTarget, key);
    expect(!scrolls || session.moves.length === before, `${key} makes a move, and scrolls the page too`);
  }
};
