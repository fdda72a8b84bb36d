// Who reaches what, over every route that a room has.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COUNTDOWN_MS } from '../../server/use-cases/rooms/state.js';
import { startArcade } from '../support/arcade.js';
import { databaseOf, everyRow } from '../support/database.js';
import { accountAt, answering, InRoom, makeRoom, roomGames } from '../support/rooms.js';

const ROOT = '/api/rooms/:code';
const DECK = [
  ['chien', 'dog'],
  ['chat', 'cat'],
];

/** Each route, with a body that would do. */
const FOR_MEMBERS = {
  'GET ': undefined,
  'GET /activities': undefined,
  'POST /members': { name: 'Newcomer' },
  'POST /rounds': {},
  'POST /games': { round: 'none', moves: [] },
  'GET /games/:id': undefined,
  'GET /leaderboard': undefined,
  'GET /me': undefined,
  'POST /progress': { race: 1 },
  'GET /race': undefined,
};
const FOR_THE_OWNER = {
  'PATCH ': { title: 'Mine' },
  'DELETE ': undefined,
  'POST /activities': { game: 'stop' },
  'PATCH /activities/:id': { title: 'Mine' },
  'DELETE /activities/:id': undefined,
  'POST /host/members': { names: ['Secretive'] },
  'PATCH /host/members/:id': { name: 'Mine' },
  ...Object.fromEntries(
    [
      ...['/host', '/markbook', '/host/words', '/host/missed', '/host/members'].map((path) => `GET ${path}`),
      ...['/host/games', '/host/games/:id', '/host/race', '/host/races'].map((path) => `GET ${path}`),
      ...['markbook', 'results', 'races', 'words'].map((file) => `GET /${file}.csv`),
      ...['keep', 'end-year', 'made-up-names', 'members/:id/pass'].map((path) => `POST /host/${path}`),
      ...['games/:id/release', 'race', 'race/finish'].map((path) => `POST /host/${path}`),
      ...['members', 'members/:id', 'games', 'race'].map((path) => `DELETE /host/${path}`),
    ].map((route) => [route, undefined]),
  ),
};

async function start(t) {
  const arcade = await startArcade(t, { extraGames: [roomGames()] });
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'quiz', deck: DECK });
  const [ada, bo] = [await owner.join('Ada'), await owner.join('Bo')];
  await owner.post('/host/race');
  arcade.advance(COUNTDOWN_MS);
  const game = (await ada.submit(await ada.round({ race: 1 }), answering('dog', 'Secretive'))).data;
  await owner.post('/host/race/finish');
  function ask(who, route, json) {
    const [method, path] = route.split(' ');
    const id = path.includes('games') ? game.id : path.includes('members') ? ada.id : 1;
    return who.request(method, path.replace(':id', id), json);
  }
  return { arcade, owner, ada, bo, ask, db: await databaseOf(t, arcade) };
}

test('these tables have every route', async (t) => {
  const { app } = await startArcade(t);
  const routes = app.middleware
    .flatMap(({ router }) => router?.stack ?? [])
    .filter(({ path }) => String(path).startsWith(ROOT))
    .map(({ methods, path }) => `${methods.at(-1)} ${path.slice(ROOT.length)}`);
  assert.deepEqual(routes.sort(), Object.keys({ ...FOR_MEMBERS, ...FOR_THE_OWNER }).sort());
});

test('the owner’s routes refuse everybody else, change nothing, and answer no other origin', async (t) => {
  const { arcade, owner, bo, ask, db } = await start(t);
  const other = new InRoom(await accountAt(arcade.url, 'Other'), owner.code);
  const before = await everyRow(db);
  for (const [route, json] of Object.entries(FOR_THE_OWNER)) {
    assert.equal((await ask(other, route, json)).code, 'not-allowed', route);
    assert.equal((await ask(owner.stranger, route, json)).code, 'not-registered', route);
    const { code, headers } = await ask(bo, route, json);
    assert.ok(['not-registered', 'cross-origin'].includes(code), route);
    assert.equal(headers.get('access-control-allow-origin'), null, route);
  }
  assert.deepEqual(await everyRow(db), before);
});

test('another room’s owner reaches no member or game through their own room', async (t) => {
  const { arcade, ask, db } = await start(t);
  const other = await makeRoom(await accountAt(arcade.url, 'Other'), { game: 'stop' });
  const before = await everyRow(db);
  for (const [route, json] of Object.entries({ ...FOR_MEMBERS, ...FOR_THE_OWNER }))
    if (/(games|members)\/:id/.test(route))
      assert.equal((await ask(other, route, json)).code, 'not-found', route);
  const ids = before.members.map(({ player_id }) => player_id);
  assert.deepEqual((await other.post('/host/made-up-names', { ids })).data, { renamed: 0 });
  assert.deepEqual((await other.request('DELETE', '/host/members', { ids })).data, { removed: 0 });
  assert.deepEqual(await everyRow(db), before);
});

test('a member’s answers, mark and pass are for them and the owner alone', async (t) => {
  const { arcade, owner, ada, bo, ask } = await start(t);
  const secrets = new RegExp(`Secretive|"mark":0.5|${ada.pass}`);
  for (const who of [bo, owner.stranger, new InRoom(await accountAt(arcade.url, 'Other'), owner.code)])
    for (const [route, json] of Object.entries(FOR_MEMBERS))
      assert.doesNotMatch((await ask(who, route, json)).text, secrets, route);
  for (const route of ['GET /games/:id', 'GET /activities', 'GET /me'])
    assert.match((await ask(ada, route)).text, secrets, route);
  assert.match((await ask(owner, 'GET /games/:id')).text, secrets);
});
