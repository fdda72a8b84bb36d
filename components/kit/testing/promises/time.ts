import { inside, isShown, isWithin, textOf } from '../dom.js';
import { expect, expectSame } from '../expect.js';
import type { Check } from '../rehearsal.js';
import type { Session } from '../session.js';

const LONG_MS = 600_000;
const NEGATIVE_TIME = /\s[-−]\d+(:\d\d|([.,]\d+)? ?s\b)/;

export const oneClock: Check = async ({ start, player, sandbox }, { recording, middle }) => {
  const session = await start();
  const look = (): void => {
    const [timer] = sandbox.timers.values();
    expect(!timer, `it calls ${timer}. Draw from the play time, and say when in nextChange()`);
    expect(session.clock.timers.size <= 1, 'it sets a timer of its own on its clock');
  };
  look();
  await player.play(session, { look, until: () => session.moves.length > middle });
  await session.follow(recording);
  look();
};

function expectNoNegativeTime({ stage }: Session): void {
  const [shown] = NEGATIVE_TIME.exec(textOf(stage)) ?? [];
  expect(!shown, `it shows the time as ${shown?.trim()}`);
}

async function expectOneEnding(session: Session): Promise<void> {
  const { moves, game } = session;
  const { playTime } = game;
  await session.wait(LONG_MS);
  expect(session.endings.length === 1, `it fired pairs-over ${session.endings.length} times`);
  expectSame(
    [game.state, game.playTime, session.moves],
    ['over', playTime, moves],
    'it went on after its ending',
  );
  expectNoNegativeTime(session);
}

export const ending: Check = async ({ start }, { recording }) => {
  const played = await start();
  await played.follow(recording, recording.moves.length - 1);
  expectNoNegativeTime(played);
  await played.follow(recording);
  await expectOneEnding(played);

  // Nobody plays, and the timer comes late.
  const left = await start();
  const deadline = left.scene.rules.deadline?.(left.scene.state);
  if (deadline === undefined) return;
  await left.wait(deadline - 1);
  expectNoNegativeTime(left);
  left.clock.time += 5000;
  await left.wait(0);
  expect(left.moves.length, 'its deadline passed with no timeout. The rules must take that move');
  if (left.isOver) await expectOneEnding(left);
};

export const hiddenTab: Check = async ({ start, sandbox }, { recording, middle }) => {
  const session = await start();
  const { game } = session;
  const setHidden = async (isHidden: boolean): Promise<void> => {
    sandbox.setHidden(isHidden);
    document.dispatchEvent(new Event('visibilitychange'));
    await session.settle();
  };
  await session.follow(recording, middle);
  const before = [game.playTime, session.moves];
  const board = inside(session.stage).filter((each) => !isWithin(each, 'pairs-button') && isShown(each));
  await setHidden(true);
  expect(game.state === 'paused', `it is ${game.state}, and not paused`);
  expect(!board.every(isShown), 'the board is still shown while it is paused');
  expect(!sandbox.openAudio.size, 'its sound goes on');
  await session.wait(LONG_MS);
  await setHidden(false);
  game.resume();
  await session.wait(0);
  expectSame([game.playTime, session.moves], before, 'it caught up on the time that it was hidden');
  await session.follow(recording);
  expect(session.isOver, 'it cannot be finished afterwards');
};

export const frameRate: Check = async ({ start, player }, { recording, hasFrames }) => {
  // The rehearsal was at 60, and a game that asks for no frames cannot tell.
  for (const rate of hasFrames ? [30, 144, 240] : []) {
    const session = await start(rate);
    await player.play(session);
    expectSame(session.moves, recording.moves, `at ${rate} frames a second, the moves are not those at 60`);
  }
};
