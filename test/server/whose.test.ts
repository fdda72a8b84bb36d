import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { engines, startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';

const PASSWORD = 'green ladder teapot';
const idOf = async (client) => (await client.get('/api/session')).data.player?.id;
const drawnFor = (id) => ({ 'pairs-player': id, accept: 'application/json' });

/** Every request that reads or changes the caller's own things. */
const PERSONAL = [
  ['POST', '/registration.php', { form: { username: 'Eve' } }],
  ['POST', '/login/', { form: { username: 'Ada', password: PASSWORD } }],
  ['POST', '/logout/'],
  ['POST', '/api/rounds', { json: { game: 'pairs', rules: 1, options: {} } }],
  ['POST', '/leaderboard.php', { json: { round: 'r1', moves: [] } }],
  ['GET', '/api/leaderboard?board=pairs'],
  ['GET', '/api/me'],
  ['GET', '/api/me/data'],
  ['GET', '/api/me/statistics'],
  ['PUT', '/api/me/settings/pairs', { json: { muted: true } }],
  ['PATCH', '/api/me/settings/pairs', { json: { muted: true } }],
  ['PUT', '/api/me/password', { json: { current: PASSWORD, password: 'another good one' } }],
  ['DELETE', '/api/me'],
];

for (const [engine, options] of engines()) {
  describe(`whose it is, on ${engine}`, options, () => {
    async function begin(t) {
      const arcade = await startArcade(t, { engine });
      const [ada, ben] = [
        await arcade.player('Ada', { password: PASSWORD }),
        await arcade.player('Ben', { password: PASSWORD }),
      ];
      return { arcade, ada, ben };
    }

    test('a request from a page that was drawn for another is refused, and changes nothing', async (t) => {
      const { arcade, ada, ben } = await begin(t);
      const before = (await ben.get('/api/me/data')).text;
      for (const [client, id] of [
        [ben, await idOf(ada)],
        [ben, 'guest'],
        [arcade.guest(), await idOf(ada)],
      ]) {
        for (const [method, path, request] of PERSONAL) {
          if (path === '/login/' && client !== ben) continue;
          const { status, code } = await client.request(method, path, { ...request, headers: drawnFor(id) });
          assert.deepEqual([status, code], [409, 'wrong-player'], `${method} ${path}`);
        }
      }
      assert.equal((await ben.get('/api/me/data')).text, before);
      assert.equal(await arcade.store.players.find({ name_key: 'eve' }), undefined);
    });

    test('a login form that was drawn for a session that has ended still logs in', async (t) => {
      const { arcade, ada } = await begin(t);
      const form = { username: 'Ada', password: PASSWORD, player: await idOf(ada) };
      assert.equal((await arcade.guest().post('/login/', { form })).status, 303);
    });

    test('an id outlasts a rename and a login, and is not given out again', async (t) => {
      const { arcade, ben } = await begin(t);
      const id = await idOf(ben);
      await ben.register('Benedict');
      const phone = arcade.guest();
      await phone.logIn('Benedict', PASSWORD);
      assert.deepEqual([await idOf(ben), await idOf(phone)], [id, id]);
      assert.ok((await phone.get('/')).text.includes(`data-id="${id}"`));
      await ben.request('DELETE', '/api/me');
      assert.equal(await idOf(phone), undefined);
      assert.notEqual(await idOf(await arcade.player('Benedict')), id);
    });

    test('a round that a player started is theirs alone, and stays good for them', async (t) => {
      const { ada: browser } = await begin(t);
      const round = await browser.startRound();
      await browser.logIn('Ben', PASSWORD);
      assert.equal((await browser.submit(round, perfectPairs(round.seed))).code, 'wrong-player');
      await browser.logIn('Ada', PASSWORD);
      assert.equal((await browser.submit(round, perfectPairs(round.seed))).data.rank, 1);
    });

    test('an edit changes only what it gives', async (t) => {
      const { ada } = await begin(t);
      await ada.register('Adelaide');
      await ada.post('/registration.php', { form: { avatar: 'v1-teal-winking-smile' } });
      const { name, avatar } = (await ada.get('/api/me')).data;
      assert.deepEqual([name, avatar], ['Adelaide', 'v1-teal-winking-smile']);
    });

    test('changes to settings that arrive together are all kept', async (t) => {
      const { ada } = await begin(t);
      const change = (json) => ada.request('PATCH', '/api/me/settings/crash', { json });
      await Promise.all([change({ muted: true }), change({ playerTheme: 'cats' })]);
      assert.deepEqual((await change({ deviceTheme: 'mint' })).data, {
        muted: true,
        playerTheme: 'cats',
        deviceTheme: 'mint',
      });
    });
  });
}
