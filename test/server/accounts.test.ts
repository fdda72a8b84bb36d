import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DAY, MINUTE } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';

const PASSWORD = 'green ladder teapot';
const isLoggedIn = async (client) => (await client.get('/api/me')).status === 200;
const changePassword = (client, current, password) =>
  client.request('PUT', '/api/me/password', { json: { current, password } });

test('passwords: any script, 8 to 128 characters, and not a common one', async (t) => {
  const arcade = await startArcade(t);
  for (const [password, cause] of [
    ['short12', /8 to 128/],
    ['🐺🦊🐺🦊', /8 to 128/],
    ['ab'.repeat(65), /8 to 128/],
    ['Password1', /too common/],
    ['qwertyuiop', /too common/],
  ]) {
    const { status, text } = await arcade.guest().register('Ada', { password });
    assert.equal(status, 422);
    assert.match(text, cause);
    assert.ok(!text.includes(password));
  }
  await arcade.player('Long', { password: '🐺🦊'.repeat(64) });
  await arcade.player('Ada', { password: 'пароль café' });
  assert.equal((await arcade.guest().logIn('ADA', 'пароль cafe\u0301')).status, 200);
  assert.match(
    (await arcade.store.players.find({ name_key: 'ada' })).passwordHash,
    /^\$argon2id\$v=19\$m=19456,t=2,p=1\$/,
  );
});

for (const [engine, options] of engines()) {
  describe(`accounts on ${engine}`, options, () => {
    async function begin(t, more?) {
      const arcade = await startArcade(t, { engine, ...more });
      return { arcade, ada: await arcade.player('Ada', { password: PASSWORD }) };
    }

    test('each failed login says why, and a profile with no password never opens', async (t) => {
      const { arcade } = await begin(t);
      await arcade.player('Max');
      for (const [name, password, message] of [
        ['', PASSWORD, /enter your nickname/],
        ['Ada', '', /enter your password/],
        ['Max', '', /enter your password/],
        ['Max', PASSWORD, /No account has that nickname/],
        ['Ada', 'wrong horse', /wrong password/],
      ]) {
        const client = arcade.guest();
        assert.match((await client.logIn(name, password)).data.error.message, message);
        assert.match((await client.post('/login/', { form: { username: name, password } })).text, message);
        assert.equal(await isLoggedIn(client), false);
      }
    });

    test('logging in gives a new session id, and keeps the round that the guest began', async (t) => {
      const { arcade, ada } = await begin(t);
      const before = ada.copy();
      await ada.logIn('Ada', PASSWORD);
      assert.deepEqual([await isLoggedIn(before), await isLoggedIn(ada)], [false, true]);

      const other = arcade.guest();
      const round = await other.startRound();
      assert.equal(
        (await other.post('/login/', { form: { username: 'ada', password: PASSWORD } })).status,
        303,
      );
      assert.equal((await other.submit(round, perfectPairs(round.seed))).data.rank, 1);
    });

    test('after logging out a copied cookie is dead, and is cleared when it is used', async (t) => {
      const { ada } = await begin(t);
      await ada.playPairs();
      const copy = ada.copy();
      assert.equal((await copy.board()).me.name, 'Ada');
      assert.equal((await ada.post('/logout/')).status, 303);
      assert.equal((await copy.copy().board()).me, null);
      assert.equal(await isLoggedIn(copy), false);
      for (const client of [ada, copy]) assert.match((await client.get('/')).text, /Register now/);
    });

    test('changing the password needs the old one, and ends the other sessions', async (t) => {
      const { arcade, ada } = await begin(t);
      const phone = arcade.guest();
      await phone.logIn('Ada', PASSWORD);
      assert.equal((await changePassword(ada, '', 'a brand new one')).code, 'empty-field');
      assert.equal((await changePassword(ada, 'wrong horse', 'a brand new one')).code, 'wrong-password');
      assert.equal((await ada.register('Ada', { password: 'a brand new one' })).status, 422);
      assert.equal((await changePassword(ada, PASSWORD, 'a brand new one')).status, 204);
      assert.deepEqual([await isLoggedIn(ada), await isLoggedIn(phone)], [true, false]);
      assert.equal((await phone.logIn('Ada', PASSWORD)).status, 401);
      assert.equal((await phone.logIn('Ada', 'a brand new one')).status, 200);
    });

    test('a password can be added later', async (t) => {
      const { arcade } = await begin(t);
      assert.equal((await changePassword(await arcade.player('Max'), '', PASSWORD)).status, 204);
      assert.equal((await arcade.guest().logIn('Max', PASSWORD)).status, 200);
    });

    test('guessing is slowed across servers, and the player keeps their session and its powers', async (t) => {
      const { arcade, ada } = await begin(t);
      const servers = [arcade, await startArcade(t, { location: arcade.location })];
      const guesses = await Promise.all(
        Array.from({ length: 14 }, (_, index) => servers[index % 2].guest().logIn('Ada', `guess ${index}`)),
      );
      assert.deepEqual(guesses.map(({ status }) => status).sort(), [
        ...Array(10).fill(401),
        ...Array(4).fill(429),
      ]);
      assert.match(
        (await arcade.guest().logIn('Ada', PASSWORD)).data.error.message,
        /try again in \d+ minutes/,
      );
      assert.equal((await ada.playPairs()).status, 200);
      assert.equal((await changePassword(ada, PASSWORD, 'a brand new one')).status, 204);
    });

    test('failed logins from one address are limited for a while, and good ones do not count', async (t) => {
      const { arcade } = await begin(t, { limits: { guessesByAddress: { count: 2, windowMs: MINUTE } } });
      const statuses = [];
      for (const name of ['Ada', 'Ada', 'Ada', 'A', 'B', 'C'])
        statuses.push((await arcade.guest().logIn(name, PASSWORD)).status);
      arcade.advance(MINUTE);
      statuses.push((await arcade.guest().logIn('Ada', PASSWORD)).status);
      assert.deepEqual(statuses, [200, 200, 200, 401, 401, 429, 200]);
    });

    test('statistics count every start, and settings come back at the next login', async (t) => {
      const { arcade, ada } = await begin(t);
      await ada.playPairs({ levels: 1 });
      await ada.playPairs({ levels: 2 });
      await ada.startRound();
      await ada.request('PUT', '/api/me/settings/pairs', { json: { muted: true } });
      const phone = arcade.guest();
      await phone.logIn('Ada', PASSWORD);
      const [{ played, average, bests, recent }] = (await phone.get('/api/me/statistics')).data;
      assert.deepEqual([played, average, bests[0]], [3, 733.33333, { board: 'pairs', score: 1600, rank: 1 }]);
      assert.deepEqual(
        recent.map(({ score }) => score),
        [600, 1600],
      );
      assert.deepEqual((await phone.get('/api/me')).data.settings, { pairs: { muted: true } });
    });

    test('a held game is in no average, and a round has today’s bests beside the others', async (t) => {
      const { arcade, ada } = await begin(t);
      await ada.playPairs({ levels: 2 });
      arcade.advance(DAY);
      await ada.playPairs({ levels: 1 });
      const { id } = (await ada.playPairs()).data;
      await arcade.store.games.hold(new Map([[id, 'luck']]), arcade.services.now());
      const [{ played, average }] = (await ada.get('/api/me/statistics')).data;
      const { bests, bestsToday } = await ada.startRound();
      assert.deepEqual([played, average, bests.pairs, bestsToday], [3, 1100, 1600, { pairs: 600 }]);
    });

    test('my data can be downloaded; deleting my profile takes its scores and recordings, and frees the name', async (t) => {
      const { arcade, ada } = await begin(t);
      const { id } = (await ada.playPairs()).data;
      const { text, data } = await ada.get('/api/me/data');
      assert.equal(data.games[0].recording.moves.length, 95);
      assert.doesNotMatch(text, /argon2/);
      await ada.board();
      assert.equal((await ada.request('DELETE', '/api/me')).status, 204);
      arcade.advance(1000);
      assert.deepEqual([(await ada.board()).total, (await ada.get(`/api/games/${id}`)).status], [0, 404]);
      assert.deepEqual((await (await arcade.player('Ada')).startRound()).bests, {});
    });
  });
}
