import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connectGame } from '../../components/client/connect-game.js';
import { Outbox } from '../../components/client/outbox.js';
import { ArcadeError } from '../../components/client/request.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { deferredCalls, fakeArea, fakeEnvironment, storageOn } from './support.js';

const START = { game: 'tap', rules: 1, options: {} };
const moves = [{ t: 1, type: 'end' }];

function connect(backend, options) {
  const page = fakeEnvironment();
  const element = new EventTarget();
  const { calls: sent, call } = deferredCalls();
  const outbox = new Outbox(storageOn(fakeArea()), call, page);
  outbox.start();
  const disconnect = connectGame(element, backend, outbox, options);
  /** Gives the answer to the event. */
  function fire(type, detail, more) {
    let response;
    element.dispatchEvent(
      Object.assign(new Event(type), { detail, respondWith: (answer) => (response = answer) }, more),
    );
    return response;
  }
  const finish = (id, ranked = true) =>
    fire('pairs-over', { moves }, { ranked, round: { id, seed: 's' }, outcome: { entries: { tap: 3 } } });
  return { page, fire, finish, sent, disconnect };
}

test('a ranked start is answered with a round that expires in time to be finished, and no other is', async () => {
  const { fire } = connect({ startRound: async (request) => ({ id: JSON.stringify(request), seed: 's' }) });
  const { id, expiresAt } = await fire('pairs-start', { ...START, ranked: true });
  assert.deepEqual(JSON.parse(id), START);
  assert.ok(expiresAt > Date.now() + ROUND_LIFETIME_MS * 0.9 && expiresAt < Date.now() + ROUND_LIFETIME_MS);
  assert.equal(fire('pairs-start', { ...START, ranked: false }), undefined);
});

test('a round has the entries of the games that wait or are on offer, and of no others', async () => {
  const offer = { score: 7, entries: { tap: 7 } };
  const prepare = (game) => (game.round === 'offered' ? { ...game, offer } : game);
  const { page, fire, finish, sent } = connect({ startRound: async () => ({ seed: 's' }) }, { prepare });
  const waiting = async () => (await fire('pairs-start', { ...START, ranked: true })).waitingEntries;
  finish('offered');
  finish('sent');
  await page.advance();
  assert.deepEqual(await waiting(), [{ tap: 7 }, { tap: 3 }]);
  sent[0].resolve({ id: 1, board: 'tap', held: true });
  await page.advance();
  assert.deepEqual(await waiting(), [{ tap: 7 }]);
});

test('a start that fails is answered with why, if the page has words for it', async () => {
  const backend = { startRound: () => Promise.reject(new ArcadeError('offline', '', true)) };
  const start = (options) => connect(backend, options).fire('pairs-start', { ...START, ranked: true });
  assert.deepEqual(await start({ whyUnranked: ({ code }) => code }), { unranked: 'offline' });
  assert.equal(await start(), undefined);
});

test('a ranked game goes to the outbox under its own round, until it is disconnected', async () => {
  const { page, finish, sent, disconnect } = connect({}, { prepare: (game) => ({ ...game, token: 't' }) });
  finish('unranked', false);
  finish(undefined);
  finish('a');
  disconnect();
  finish('b');
  await page.advance();
  sent[0].resolve({ id: 1, board: 'tap' });
  await page.advance(1000);
  assert.deepEqual(
    sent.map(({ argument: { round, moves, token } }) => [round, moves, token]),
    [['a', moves, 't']],
  );
});

test('a board is read after the game that has just ended is in, with the player’s row', async () => {
  const row = (rank) => ({ rank, name: `P${rank}`, score: 9 - rank, avatar: '' });
  let reads = 0;
  const { page, fire, finish, sent } = connect({
    leaderboard: async () => (reads++, { rows: [row(1)], me: row(4) }),
  });
  finish('a');
  const leaders = fire('pairs-leaderboard', { board: 'tap', limit: 1 });
  await page.advance();
  assert.equal(reads, 0);
  sent[0].resolve({ id: 1, board: 'tap' });
  assert.deepEqual(await leaders, [
    { rank: 1, name: 'P1', score: 8, isOwn: false },
    { rank: 4, name: 'P4', score: 5, isOwn: true },
  ]);
});
