import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outbox } from '../../components/client/outbox.js';
import { ArcadeError } from '../../components/client/request.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { fakeArea, fakeEnvironment, storageOn } from './support.js';

const game = (round, more) => ({ round, moves: [{ t: 1, type: 'end' }], ...more });
const receipt = (round) => ({ id: 1, board: round, score: 5, rank: 1 });
const OFFLINE = new ArcadeError('offline', '', true);

/** A tab's outbox. `server.answer` gives a receipt or an error. */
function openTab(area = fakeArea(), page = fakeEnvironment()) {
  const server = { answer: receipt, got: [] };
  async function send(sent) {
    server.got.push(sent);
    const answer = server.answer(sent.round);
    if (answer instanceof Error) throw answer;
    return answer;
  }
  const outbox = new Outbox(storageOn(area), send, page);
  const told = [];
  outbox.subscribe(({ game, status }) => told.push(`${game.round} ${status}`));
  outbox.start();
  return { outbox, server, page, area, told, status: (round) => outbox.deliveryOf(round)?.status };
}

test('a game is stored before it is sent, and forgotten once it has a receipt', async () => {
  const { outbox, page, area, told } = openTab();
  outbox.add(game('a'));
  assert.equal(Object.keys(area).length, 1);
  await page.advance();
  assert.deepEqual([told, Object.keys(area)], [['a sending', 'a delivered'], []]);
  assert.deepEqual(outbox.deliveryOf('a').receipt, receipt('a'));
});

test('games that were finished offline go in order when the network is back, each with its own answer', async () => {
  const { outbox, server, page, status } = openTab();
  server.answer = () => OFFLINE;
  for (const round of ['z', 'a']) {
    outbox.add(game(round));
    await page.advance(300);
  }
  assert.deepEqual([status('z'), status('a')], ['waiting', 'waiting']);
  server.got.length = 0;
  server.answer = (round) => (round === 'z' ? receipt(round) : new ArcadeError('illegal-move', 'No.'));
  page.wake();
  await page.advance(200);
  assert.deepEqual(
    server.got.map(({ round }) => round),
    ['z', 'a'],
  );
  assert.deepEqual([status('z'), status('a'), outbox.games()], ['delivered', 'refused', []]);
});

for (const [name, answer] of [
  ['a proxy’s refusal', new ArcadeError('forbidden', 'Blocked by policy.')],
  ['a proxy’s 200', { status: 'ok' }],
  ['a fault of the server', new ArcadeError('internal', '', true)],
  ['a fault of our own', new TypeError()],
]) {
  test(`a game outlasts ${name}, holds up no other, and is sent again by itself`, async () => {
    const { outbox, server, page, status } = openTab();
    server.answer = (round) => (round === 'a' ? answer : receipt(round));
    outbox.add(game('a'));
    outbox.add(game('b'));
    await page.advance();
    assert.deepEqual([status('a'), status('b')], ['waiting', 'delivered']);
    server.answer = receipt;
    await page.advance(1000);
    assert.equal(status('a'), 'delivered');
  });
}

for (const code of ['wrong-player', 'room-closed']) {
  test(`a game that gets ${code} is kept, and sent again only when asked`, async () => {
    const { outbox, server, page, status } = openTab();
    server.answer = () => new ArcadeError(code, '');
    outbox.add(game('a'));
    await page.advance(60_000);
    assert.deepEqual([status('a'), server.got.length], ['waiting', 1]);
    server.answer = receipt;
    outbox.flush();
    await page.advance();
    assert.equal(status('a'), 'delivered');
  });
}

test('the next page delivers what the last one could not, and the last one still learns its receipt', async () => {
  const first = openTab();
  first.server.answer = () => OFFLINE;
  first.outbox.add(game('a'));
  await first.page.advance();
  const second = openTab(first.area);
  await second.page.advance();
  assert.deepEqual([second.status('a'), Object.keys(first.area)], ['delivered', []]);
  first.server.answer = receipt;
  await first.page.advance(1000);
  assert.equal(first.status('a'), 'delivered');
});

test('a game that storage refuses is delivered all the same, and known to be at risk', async () => {
  const { outbox, server, page, area, status } = openTab();
  area.fill();
  server.answer = () => OFFLINE;
  assert.equal(outbox.add(game('a')), false);
  await page.advance();
  assert.equal(outbox.deliveryOf('a').isStored, false);
  server.answer = receipt;
  await page.advance(1000);
  assert.equal(status('a'), 'delivered');
});

test('an offer is kept, and is not sent until it is accepted', async () => {
  const { outbox, server, page } = openTab();
  const offer = { score: 5, entries: { pairs: 5 } };
  for (const round of ['a', 'b']) outbox.add(game(round, { offer }));
  await page.advance(60_000);
  assert.deepEqual([server.got, outbox.games().length], [[], 2]);
  outbox.add(game('a'));
  outbox.discard('b');
  await page.advance();
  assert.deepEqual([server.got.map(({ round }) => round), outbox.games()], [['a'], []]);
});

test('games that are too old to count make way for a new one', async () => {
  const { outbox, page } = openTab();
  outbox.stop();
  outbox.add(game('old'));
  await page.advance(ROUND_LIFETIME_MS);
  outbox.add(game('new'));
  assert.deepEqual(
    outbox.games().map(({ round }) => round),
    ['new'],
  );
});

test('both released forms are delivered, and rubbish beside them is ignored', async () => {
  const { outbox, server, page, area } = openTab(
    fakeArea({
      'waiting-scores': [
        game('release-1'),
        7,
        game('list', { keptAt: 5 }),
        game('offer', { offer: {}, keptAt: 6 }),
      ],
      'waiting:3:seed': game('room', { memberId: 3, token: 't', finishedAt: 9 }),
      'waiting:3:rubbish': { round: 1 },
    }),
  );
  await page.advance();
  assert.deepEqual(
    server.got.map(({ round, token }) => [round, token]),
    [
      ['list', undefined],
      ['room', 't'],
      ['release-1', undefined],
    ],
  );
  assert.deepEqual(
    outbox.games().map(({ round }) => round),
    ['offer'],
  );
  assert.equal(area['waiting-scores'], undefined);
});

test('a released list stays in storage if there is no room for its games', async () => {
  const area = fakeArea({ 'waiting-scores': [game('a')] });
  area.fill();
  const { server, page } = openTab(area);
  server.answer = () => OFFLINE;
  await page.advance();
  const next = openTab(area);
  await next.page.advance(60_000);
  assert.deepEqual([next.status('a'), next.server.got.length, Object.keys(area)], ['delivered', 1, []]);
});
