import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { ACCEPTED, REFUSED, SAME } from '../support/nickname-cases.js';
import { startServer } from '../support/server-process.js';

const AVATAR = 'v1-teal-happy-tongue-cap';

test('registering sets the session and the profile cookie for 400 days, and goes to the landing page', async (t) => {
  const client = (await startArcade(t)).guest();
  const { status, headers, cookies } = await client.register('李雷', { avatar: AVATAR });
  assert.deepEqual([status, headers.get('location')], [303, '/index.php']);
  for (const name of ['pairs-session', 'pairs-profile']) {
    const cookie = cookies.findLast((each) => each.startsWith(`${name}=`));
    assert.match(cookie, /samesite=lax; httponly/);
    assert.equal(Math.round((Date.parse(/expires=([^;]+)/.exec(cookie)[1]) - Date.now()) / DAY), 400);
  }
  assert.deepEqual((await client.get('/api/me')).data, {
    name: '李雷',
    avatar: AVATAR,
    hasPassword: false,
    settings: {},
  });
});

test('the server applies the nickname rule', async (t) => {
  const arcade = await startArcade(t);
  const player = await arcade.player('First');
  for (const [typed, shown] of ACCEPTED) {
    assert.equal((await player.register(typed)).status, 303, typed);
    assert.equal((await player.get('/api/me')).data.name, shown);
    assert.ok((await player.get('/')).text.includes(`data-name="${shown}"`), shown);
  }
  for (const typed of Object.values(REFUSED).flat())
    assert.equal((await arcade.guest().register(typed)).status, 422, typed);
  for (const [first, ...others] of SAME) {
    await arcade.player(`${first.trim()}2`);
    for (const other of others)
      assert.equal((await arcade.guest().register(`${other.trim()}2`)).status, 409, other);
  }
});

test('a refused form comes back with the error, the avatar, and what was typed as text', async (t) => {
  const { status, text } = await (await startArcade(t)).guest().register('"><b>@@name@@', { avatar: AVATAR });
  assert.equal(status, 422);
  assert.match(text, /value="&#34;&#62;&#60;b&#62;@@name@@"/);
  assert.match(text, /cannot contain &#34; &#62; &#60; @ – please choose a new name/);
  assert.match(text, new RegExp(`<emoji-builder[^>]* value="${AVATAR}"`));
});

test('an unknown avatar is refused', async (t) => {
  const { status, text } = await (await startArcade(t)).guest().register('Ada', { avatar: '../x' });
  assert.equal(status, 422);
  assert.match(text, /avatar is not one of ours/);
});

test('for a registered player the form edits the profile, and their scores follow', async (t) => {
  const arcade = await startArcade(t);
  const player = await arcade.player('Ada', { avatar: AVATAR });
  await arcade.player('Max');
  await player.playPairs();
  await player.board();
  assert.equal((await player.register('max')).status, 409);
  assert.equal((await player.register('Grace')).status, 303);
  assert.deepEqual(
    (await player.board()).rows.map(({ name, avatar }) => [name, avatar]),
    [['Grace', AVATAR]],
  );
});

test('the cookies renew at most daily, and a session unused for 400 days ends', async (t) => {
  const arcade = await startArcade(t);
  const player = await arcade.player('Ada');
  const renewed = async () =>
    (await player.get('/api/me')).cookies.map((cookie) => cookie.split('=')[0]).sort();
  assert.deepEqual(await renewed(), []);
  arcade.advance(399 * DAY);
  assert.deepEqual(await renewed(), ['pairs-profile', 'pairs-profile.sig', 'pairs-session']);
  assert.deepEqual(await renewed(), []);
  arcade.advance(399 * DAY);
  assert.equal((await player.get('/api/me')).status, 200);
  arcade.advance(400 * DAY);
  assert.equal((await player.get('/api/me')).code, 'not-registered');
  assert.equal(player.jar.getCookieStringSync(arcade.url), '');
});

test('sixty people behind one address all get in, and a real limit says how long to wait', async (t) => {
  const arcade = await startArcade(t);
  const play = async (_, index) => (await (await arcade.player(`Pupil ${index}`)).playPairs()).status;
  assert.deepEqual(await Promise.all(Array.from({ length: 60 }, play)), Array(60).fill(200));

  const strict = await startArcade(t, {
    limits: { registrationsByAddress: { count: 1, windowMs: 3_600_000 } },
  });
  await strict.player('One');
  const { status, headers, text } = await strict.guest().register('Two');
  assert.equal(status, 429);
  assert.ok(Number(headers.get('retry-after')) > 3000);
  assert.match(text, /try again in \d+ minutes/);
  assert.match(text, /value="Two"/);
});

test('a name is freed if its profile can never be opened and has no game, but not otherwise', async (t) => {
  const arcade = await startArcade(t);
  await arcade.store.players.create({ name: 'Lost', key: 'lost', avatar: AVATAR }, arcade.services.now());
  await arcade.player('Present');
  const gone = await arcade.player('Gone');
  await gone.playPairs();
  await gone.post('/logout/');
  const claims = () =>
    Promise.all(
      ['Lost', 'Present', 'Gone'].map(async (name) => (await arcade.guest().register(name)).status),
    );
  assert.deepEqual(await claims(), [409, 409, 409]);
  arcade.advance(DAY);
  assert.deepEqual(await claims(), [303, 409, 409]);
});

test('a new SESSION_SECRET loses no profile', async (t) => {
  const { location, player } = await startArcade(t);
  const ada = await player('Ada');
  const later = ada.copy((await startServer(t, location, { SESSION_SECRET: 'quite another secret' })).url);
  assert.equal((await later.get('/api/me')).data.name, 'Ada');
  assert.match((await later.get('/')).text, /Welcome to Pairs/);
});
