import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LiveBoard } from '../../components/client/live-board.js';
import { OWN_ROW_MS, REFRESH_MS, SharedBoard } from '../../components/client/shared-board.js';
import { fakeEnvironment } from './support.js';

/** Ada's open board, two rows to a page, of an arcade that has these names in order. */
async function openBoard(names) {
  const page = fakeEnvironment();
  const arcade = { names, endsAt: 1, asked: [] };
  const reader = (kind) => async () => {
    arcade.asked.push(kind);
    const rows = arcade.names.map((name, index) => ({ name, rank: index + 1 }));
    const me = (kind === 'own' && rows.find(({ name }) => name === 'Ada')) || null;
    return { total: rows.length, rows: rows.slice(0, 2), endsAt: arcade.endsAt, me };
  };
  const source = new SharedBoard({ shared: reader('shared'), own: reader('own') }, 'Ada', page);
  const board = new LiveBoard(source, { refreshMs: REFRESH_MS, changed() {} }, page);
  board.start();
  board.open({ board: 'a', limit: 2 });
  await page.advance();
  /** Her rank and what was asked for, one poll after a change. */
  async function after(change) {
    Object.assign(arcade, change, { asked: [] });
    await page.advance(REFRESH_MS);
    return [board.page.me?.rank, ...arcade.asked];
  }
  return { arcade, page, source, board, after };
}

test('an open board polls the shared page, and seldom asks for the reader’s row', async () => {
  const { arcade, page, board, after } = await openBoard(['Max', 'Eve', 'Ada']);
  assert.deepEqual([board.page.me.rank, arcade.asked], [3, ['own']]);
  assert.deepEqual(await after({ names: ['Bo', 'Max', 'Eve', 'Ada'] }), [3, 'shared']);
  await page.advance(OWN_ROW_MS);
  assert.deepEqual([board.page.me.rank, arcade.asked.filter((kind) => kind === 'own').length], [4, 1]);
});

test('the reader’s row follows the shared page, and is asked for once that contradicts it', async () => {
  const { after } = await openBoard(['Max']);
  assert.deepEqual(await after({ names: ['Ada', 'Max'] }), [1, 'shared']);
  assert.deepEqual(await after({ names: ['Max', 'Ada'] }), [2, 'shared']);
  assert.deepEqual(await after({ names: ['Max', 'Eve', 'Ada'] }), [3, 'shared', 'own']);
  assert.deepEqual(await after({ names: ['Max', 'Eve'] }), [undefined, 'shared', 'own']);
});

test('a new day, another board and a new score each bring the reader’s row at once', async () => {
  const { source, board, after } = await openBoard(['Max', 'Eve', 'Ada']);
  assert.deepEqual(await after({ names: ['Bo', 'Cy', 'Di'], endsAt: 2 }), [undefined, 'shared', 'own']);
  source.forgetOwnRow();
  assert.deepEqual(await after({ names: ['Bo', 'Cy', 'Di', 'Ada'] }), [4, 'own']);
  board.open({ board: 'b', limit: 2 });
  assert.deepEqual(await after({ names: ['Bo', 'Cy', 'Ada'] }), [3, 'own', 'shared']);
});
