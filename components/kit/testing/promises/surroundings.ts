import { textOf } from '../dom.js';
import { expect, expectSame } from '../expect.js';
import type { Bench, Check, Rehearsal } from '../rehearsal.js';
import { STORAGES } from '../sandbox.js';
import type { Session } from '../session.js';

/** Text that is not JSON, and values of the wrong shape in the envelope that the kit stores them in. */
const RUBBISH = [
  '{',
  ...['"x"', '[null,{}]', '{"muted":7}'].map((value) => `{"version":1,"value":${value}}`),
];
const NONSENSE = /\bNaN\b|\bundefined\b|\[object Object]/;

function refuse(what: string): never {
  throw new DOMException(`${what} is blocked.`, 'SecurityError');
}

function expectSense({ game }: Session, when: string): void {
  const [shown] = NONSENSE.exec(textOf(game)) ?? [];
  expect(!shown, `${when}, it shows ${shown}`);
}

async function expectSameGame({ mount }: Bench, { recording }: Rehearsal, when: string): Promise<void> {
  const session = await mount();
  expectSense(session, when);
  await session.start();
  expectSense(session, when);
  await session.follow(recording);
  expectSense(session, when);
  expectSame(session.endings[0]?.detail, recording, `${when}, it plays another game`);
}

export const sound: Check = async (bench, rehearsal) => {
  bench.sandbox.set(window, 'AudioContext', function () {
    refuse('Sound');
  });
  await expectSameGame(bench, rehearsal, 'with no sound');
};

export const storage: Check = async (bench, rehearsal) => {
  const { sandbox } = bench;
  for (const rubbish of RUBBISH) {
    for (const name of STORAGES)
      sandbox.set(window, name, Object.create(sandbox.storage, { getItem: { value: () => rubbish } }));
    await expectSameGame(bench, rehearsal, `when storage holds ${rubbish}`);
  }
  for (const name of STORAGES) sandbox.define(window, name, { get: () => refuse('Storage') });
  await expectSameGame(bench, rehearsal, 'when storage is blocked');
};
