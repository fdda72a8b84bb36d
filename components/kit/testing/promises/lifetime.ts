import { click, isUsable, nameOf } from '../dom.js';
import { expect, expectSame } from '../expect.js';
import type { Check } from '../rehearsal.js';
import type { Session } from '../session.js';

/** How every game with one seed must start. */
interface Opening {
  readonly figures: unknown;
  readonly timers: number;
  readonly picture: string;
}

const opening = async (session: Session): Promise<Opening> => ({
  figures: { state: session.game.state, time: session.game.playTime, moves: session.moves },
  timers: session.clock.timers.size,
  picture: await session.picture(),
});

async function expectClean(session: Session, fresh: Opening, when: string): Promise<void> {
  const { figures, timers, picture } = await opening(session);
  expectSame(figures, fresh.figures, `${when}, the new game does not start from nothing`);
  // The first game may have one more, while it waits for the device's voices.
  expect(timers <= fresh.timers, `${when}, the new game does not start from nothing: a timer is left`);
  expectSame(picture, fresh.picture, `${when}, something of the last game is still drawn`);
  expect(!session.dialog, `${when}, a dialog is still open`);
}

export const restart: Check = async ({ start, player, sandbox }, { recording, middle }) => {
  const session = await start();
  const fresh = await opening(session);
  const moments = {
    'just after a move': () => player.play(session, { until: () => session.moves.length > middle }),
    'at once': () => undefined,
    'just before a move': () => session.follow(recording, middle),
    'while paused': () => session.follow(recording, middle).then(() => session.game.pause()),
  };
  for (const [moment, reach] of Object.entries(moments)) {
    await reach();
    // Records are meant to outlast a game.
    sandbox.storage.clear();
    await session.start();
    await expectClean(session, fresh, `restarted ${moment}`);
  }
  await session.follow(recording);
  expectSame(session.moves, recording.moves, 'after a restart, the same moves give another game');
};

export const playAgain: Check = async ({ start, sandbox }, { recording }) => {
  const session = await start();
  const fresh = await opening(session);
  await session.follow(recording);
  sandbox.storage.clear();
  const names = [session.scene.say('playAgain'), session.scene.say('restart')];
  const button = session.controls().find((control) => names.includes(nameOf(control)) && isUsable(control));
  if (button) click(button);
  else session.game.start();
  await session.settle();
  await expectClean(session, fresh, 'after an ending');
};

export const removal: Check = async ({ start, player, sandbox }, { middle }) => {
  const session = await start();
  await player.play(session, { until: () => session.moves.length > middle });
  session.game.remove();
  await session.settle();
  const left = [
    ...Array.from(session.clock.timers, () => 'a timer on its clock'),
    ...Array.from(sandbox.timers.values(), (timer) => `a ${timer}`),
    ...sandbox.listeners.map((type) => `a listener for ${type}`),
    ...Array.from(sandbox.openAudio, () => 'an open AudioContext'),
  ];
  expect(!left.length, `it leaves ${[...new Set(left)].join(', ')}`);
};
