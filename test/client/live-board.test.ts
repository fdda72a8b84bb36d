import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LiveBoard } from '../../components/client/live-board.js';
import { ArcadeError } from '../../components/client/request.js';
import { deferredCalls, fakeEnvironment } from './support.js';

const pageOf = (board, more) => ({ board, rows: [{ rank: 1 }], next: 'c1', ...more });

async function openBoard(options) {
  const page = fakeEnvironment();
  const { calls, call } = deferredCalls();
  const board = new LiveBoard({ leaderboard: call }, { refreshMs: 2000, changed() {}, ...options }, page);
  board.start();
  board.open({ board: 'a', limit: 10 });
  await page.advance();
  const answer = (reply) => (calls.at(-1).resolve(reply), page.advance());
  return { board, page, calls, answer };
}

test('a live board is refreshed, and keeps its rows through a failure', async () => {
  const { board, page, calls, answer } = await openBoard();
  assert.equal(board.isLoading, true);
  await answer(pageOf('a'));
  await page.advance(2000);
  calls[1].reject(new ArcadeError('offline', '', true));
  await page.advance();
  assert.deepEqual([board.page.board, board.error.code, board.isLoading], ['a', 'offline', false]);
  await page.advance(1000);
  await answer(pageOf('a', { total: 2 }));
  assert.deepEqual([board.page.total, board.error], [2, undefined]);
});

test('a live board shows the board that was last asked for, however slow the one before', async () => {
  const { board, page, calls, answer } = await openBoard();
  board.open({ board: 'b', limit: 10 });
  await page.advance();
  await answer(pageOf('b'));
  calls[0].resolve(pageOf('a'));
  await page.advance();
  assert.equal(board.page.board, 'b');
});

test('a double tap turns one page, and a page that has emptied turns back', async () => {
  const { board, page, calls, answer } = await openBoard();
  await answer(pageOf('a'));
  board.turn('next');
  board.turn('next');
  await page.advance();
  assert.deepEqual([board.cursors, calls.at(-1).argument.after], [['c1'], 'c1']);
  await answer(pageOf('a', { rows: [] }));
  assert.deepEqual([board.cursors, calls.at(-1).argument.after], [[], undefined]);
});

test('a new day starts from its top', async () => {
  const { board, page, answer } = await openBoard();
  board.open({ board: 'a', period: 'day', limit: 10 }, ['c1', 'c2']);
  await page.advance();
  await answer(pageOf('a', { endsAt: 1 }));
  await page.advance(2000);
  await answer(pageOf('a', { endsAt: 2 }));
  assert.deepEqual(board.cursors, []);
});

test('a resting board asks only for its first page', async () => {
  const { page, calls, answer } = await openBoard({ isResting: () => true });
  await answer(pageOf('a'));
  await page.advance(10_000);
  assert.equal(calls.length, 1);
});
