// Whatever one client does, honest people at the same address go on playing, hosting and logging in.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { FairQueue } from '../../server/fair-queue.js';
import { MemoryBudget } from '../../server/http/memory-budget.js';
import { LIMITS, MEGABYTE, ROOM_LIMITS, UNSENT_ANSWER_BYTES } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';
import { databaseOf } from '../support/database.js';
import { gameModule } from '../support/extra-games.js';
import { askWithoutReading, BOMB, LARGEST_DECK, lessonAt, many } from '../support/floods.js';
import { PASSWORD } from '../support/media.js';
import { accountAt, makeRoom } from '../support/rooms.js';

const extraGames = [gameModule()];

/** The real windows, with counts that a few requests pass. */
const smaller = (counts) =>
  Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, { ...LIMITS[name], count }]));

test('no route lets a guest, an account or a member spend what their neighbours need', async (t) => {
  const FEW = 3;
  const allowances = Object.keys(LIMITS).filter((name) => LIMITS[name].windowMs);
  const arcade = await startArcade(t, {
    extraGames,
    limits: {
      // The lesson's own people stay within what is theirs alone.
      ...smaller(Object.fromEntries(allowances.map((name) => [name, /Bytes/.test(name) ? MEGABYTE : FEW]))),
      ...smaller({ writesByPlayer: 6000, writesByMember: 600, guessesByAccount: 1, feedbackByAddress: 1 }),
    },
  });
  const lesson = await lessonAt(arcade.url);
  const account = await accountAt(arcade.url, 'Pest');
  const { token } = await lesson.host.join('Pest');
  const routes = arcade.app.middleware
    .flatMap(({ router }) => router?.stack ?? [])
    .flatMap(({ methods, path }) => methods.map((method) => [method, path]))
    // These two would end the account that does the flooding.
    .filter(
      ([method, path]) =>
        method !== 'HEAD' && path !== '/logout/' && `${method} ${path}` !== 'DELETE /api/me',
    );
  assert.ok(
    routes.some(([, path]) => path.endsWith('/progress')) && routes.some(([, path]) => path === '/login/'),
  );

  let pests = 0;
  const bodies = [
    () => BOMB,
    () => ({ json: {} }),
    (index) => ({ json: index % 2 ? { message: 'Hello' } : { name: `Pest ${pests++}` } }),
    () => ({ json: { password: 'wrong' } }),
    (index) => ({ form: { username: index % 2 ? 'Pupil' : 'Nobody <', password: 'wrong', code: 'wrong' } }),
  ];
  const refusals = new Set();
  for (const [method, pattern] of [...routes, ['POST', '/nowhere']]) {
    for (const [client, headers] of [
      [arcade.guest()],
      [account],
      [arcade.guest(), { authorization: `Bearer ${token}` }],
    ]) {
      const replies = await many(method === 'GET' ? 2 : 2 * bodies.length, (index) => {
        const code =
          index % 2 && method === 'GET' ? String(index + pattern.length).padStart(8, '0') : lesson.host.code;
        const path = pattern.replace(':code', code).replace(/:\w+/g, '999');
        const body = method === 'GET' ? {} : bodies[index >> 1](index);
        return client.request(method, path, {
          ...body,
          headers: { ...body.headers, ...headers, accept: 'application/json' },
        });
      });
      for (const { status, data } of replies) {
        assert.ok(status < 500, `${method} ${pattern}`);
        if (status === 429) refusals.add(data.error.message.split('.')[0]);
      }
    }
    if (method !== 'GET') await lesson.expectToGoOn(`${method} ${pattern}`);
  }
  await lesson.host.join('Latecomer');
  assert.deepEqual([...refusals].sort(), [
    'Too many failed logins from this address',
    'Too many games from this player',
    'Too many messages from this address',
    'Too many registrations from this address',
    'Too many uploads from this account',
    'Too many wrong codes from this address',
    'Too many wrong passwords',
  ]);
});

test('writes are counted for their account or member alone, and the refusal names the limit', async (t) => {
  const arcade = await startArcade(t, {
    extraGames,
    limits: smaller({ writesByPlayer: 20, writesByMember: 20 }),
  });
  const lesson = await lessonAt(arcade.url);
  const [player, member] = [await arcade.player('Pest'), await lesson.host.join('Pest')];
  for (const [write, who] of [
    [() => player.request('PUT', '/api/me/settings/stop', { json: {} }), 'account'],
    [() => member.post('/rounds', {}), 'player'],
  ]) {
    const refused = (await many(25, write)).filter(({ status }) => status === 429);
    assert.equal(refused.length, 5);
    assert.match(
      refused[0].data.error.message,
      new RegExp(`from this ${who}. The limit is 20 a minute. Please try`),
    );
  }
  await lesson.expectToGoOn('a flood of writes');
});

test('decks, media and rooms share one allowance of uploads', async (t) => {
  const arcade = await startArcade(t, { limits: smaller({ uploadedBytesByPlayer: 5 * MEGABYTE }) });
  const account = await accountAt(arcade.url);
  const statuses = [];
  for (const path of ['decks', 'rooms', 'media'])
    statuses.push((await account.post(`/api/${path}`, BOMB)).status);
  assert.deepEqual(statuses, [413, 413, 429]);
});

test('many accounts can spend an address’s allowance of games, and that stops only those who send many', async (t) => {
  const arcade = await startArcade(t, { limits: smaller({ submittedBytesByAddress: 2.5 * MEGABYTE }) });
  const statuses = [];
  for (const name of ['A', 'B', 'C', 'D'])
    statuses.push((await (await arcade.player(name)).post('/leaderboard.php', BOMB)).status);
  assert.deepEqual(statuses, [413, 413, 429, 429]);
  assert.equal((await (await arcade.player('Ada')).playPairs()).status, 200);
});

test('a body that waits behind its sender’s other writes holds up nobody else’s', async (t) => {
  const arcade = await startArcade(t);
  const [ada, ...pests] = await many(4, (index) => accountAt(arcade.url, `Player ${index}`));
  let release;
  const slow = new Promise((resolve) => (release = resolve));
  const calls = t.mock.method(arcade.store.players, 'changeSettings', () => slow.then(() => '{}')).mock;
  const json = { deck: LARGEST_DECK.slice(0, 100) };
  const waiting = pests.map((pest) => pest.request('PUT', '/api/me/settings/pairs', { json: {} }));
  while (calls.callCount() < pests.length) await nextTurn();
  waiting.push(...pests.map((pest) => pest.post('/api/decks', { json })));
  for (const title of ['One', 'Two'])
    assert.equal((await ada.post('/api/decks', { json: { ...json, title } })).status, 200);
  release();
  await Promise.all(waiting);
});

describe('answers that nobody reads', () => {
  async function begin(t) {
    const arcade = await startArcade(t, { extraGames });
    const lesson = await lessonAt(arcade.url);
    const { id } = (await lesson.teacher.post('/api/decks', { json: { deck: LARGEST_DECK } })).data;
    const reads = t.mock.method(arcade.store.decks, 'find');
    return { arcade, lesson, path: `/api/decks/${id}`, reads };
  }

  test('a connection is answered one request at a time, and gets every answer once it reads', async (t) => {
    const { arcade, lesson, path, reads } = await begin(t);
    const socket = await askWithoutReading(arcade.url, path, 40);
    await lesson.expectToGoOn('requests that wait on one connection');
    // The system's own buffers take a few.
    assert.ok(reads.mock.callCount() < 12, `${reads.mock.callCount()} answers were built.`);
    let answers = 0;
    let tail = '';
    for await (const chunk of socket.setEncoding('latin1')) {
      answers += (tail + chunk).split('HTTP/1.1 200').length - 1;
      tail = (tail + chunk).slice(-11);
      if (answers === 40) break;
    }
    assert.equal(answers, 40);
  });

  test('on many connections they give way, and a reader gets through', async (t) => {
    const { arcade, lesson, path } = await begin(t);
    const sockets = [];
    const cutOff = new Promise((resolve) =>
      arcade.server.on('connection', (socket) => sockets.push(socket.once('close', resolve))),
    );
    const idle = await many(20, () => askWithoutReading(arcade.url, path, 20));
    t.after(() => idle.forEach((socket) => socket.destroy()));
    await lesson.expectToGoOn('answers that nobody reads');
    await cutOff;
    const unsent = sockets
      .filter(({ destroyed }) => !destroyed)
      .reduce((sum, each) => sum + each.writableLength, 0);
    assert.ok(unsent <= UNSENT_ANSWER_BYTES, `${unsent} bytes wait.`);
    assert.equal((await arcade.guest().get(path)).data.deck.length, LARGEST_DECK.length);
  });
});

test('a budget cuts off the greatest size times age, and gives a newcomer time first', (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const cutOff = [];
  const budget = new MemoryBudget(100, 10, (holder) => cutOff.push(holder));
  budget.add('old and small', 10);
  now = 5;
  budget.add('large', 80);
  now = 9;
  assert.deepEqual([budget.isBusy(10), budget.isBusy(11)], [false, true]);
  now = 15;
  assert.equal(budget.isBusy(11), false);
  budget.add('new', 90);
  assert.deepEqual(cutOff, ['large']);
  budget.release('new');
  budget.add('another', 90);
  assert.deepEqual(cutOff, ['large']);
});

test('whoever queues many jobs waits for their own, failed ones too', async () => {
  const [queue, order] = [new FairQueue(1), []];
  const run = (key) => queue.run(key, () => nextTurn().then(() => Promise.reject(order.push(key))));
  await Promise.allSettled([...'aaaab'].map(run));
  assert.equal(order.join(''), 'abaaa');
});

for (const [engine, options] of engines()) {
  describe(`fairness on ${engine}`, options, () => {
    test('a browser that has logged in before still can, whatever others have guessed', async (t) => {
      const arcade = await startArcade(t, { engine, limits: smaller({ guessesByAddress: 15 }) });
      const [registered, loggedIn] = [await accountAt(arcade.url, 'Ada'), arcade.guest()];
      await loggedIn.logIn('Ada', PASSWORD);
      const pest = await accountAt(arcade.url, 'Pest');
      for (const client of [registered, loggedIn, pest]) await client.post('/logout/');
      await many(20, (index) => pest.logIn('Ada', `guess ${index}`));
      const logIn = async (client) => (await client.logIn('Ada', PASSWORD)).status;
      assert.deepEqual([await logIn(arcade.guest()), await logIn(pest)], [429, 429]);
      await many(11, (index) => registered.logIn('Ada', `guess ${index}`));
      assert.deepEqual([await logIn(registered), await logIn(loggedIn)], [429, 200]);
    });

    test('the owner clears a full room at once, and keeps those who have played', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames });
      const owner = await makeRoom(await accountAt(arcade.url), { game: 'stop' });
      const elsewhere = await (await makeRoom(owner.client, { game: 'stop' })).join('Cy');
      const [ada, bo] = [await owner.join('Ada'), await owner.join('Bo')];
      for (const member of [ada, bo]) await member.score(1);
      // The benchmark joins them one by one.
      const db = await databaseOf(t, arcade);
      const pests = Array.from({ length: ROOM_LIMITS.members - 2 }, (_, index) => ({
        name: 'Pest',
        name_key: `#${owner.code} ${index}`,
        avatar: '',
        created_at: arcade.services.now(),
      }));
      const ids = await db.insertInto('players').values(pests).returning('id').execute();
      await db
        .insertInto('members')
        .values(
          ids.map(({ id }) => ({ player_id: id, room: owner.code, token_hash: `${id}`, pass: `${id}` })),
        )
        .execute();
      const { error } = (await owner.stranger.post('/members', { name: 'Di' })).data;
      assert.deepEqual(error, { code: 'room-full', message: 'This room is full: it has 2,000 players.' });

      const remove = async (json?) => (await owner.request('DELETE', '/host/members', json)).data;
      assert.deepEqual(await remove(), { removed: ROOM_LIMITS.members - 2 });
      await owner.join('Di');
      assert.deepEqual(await remove({ ids: [bo.id, elsewhere.id, 1] }), { removed: 1 });
      assert.deepEqual(
        (await owner.read('/host')).members.map(({ name }) => name),
        ['Ada', 'Di'],
      );
      assert.equal((await ada.read('/leaderboard')).total, 1);
      await elsewhere.read('/me');
    });
  });
}
