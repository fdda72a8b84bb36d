// How old a board may be, and who may share it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { SECOND } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';

const BOARD = '/api/leaderboard?board=pairs';
const caching = ({ headers }) => [headers.get('cache-control'), headers.get('vary')];

async function twoServers(t, engine) {
  const arcade = await startArcade(t, { engine });
  return [arcade, await startArcade(t, { location: arcade.location })];
}

for (const [engine, options] of engines()) {
  describe(`freshness on ${engine}`, options, () => {
    test('a scorer sees their score at once on any server, and others within a second', async (t) => {
      const [arcade, other] = await twoServers(t, engine);
      const [ada, max, eve] = [
        await arcade.player('Ada'),
        await arcade.player('Max'),
        await arcade.player('Eve'),
      ];
      const seenBy = async (player) => {
        const { rows, me } = await player.copy(other.url).board('limit=1');
        return [rows[0]?.name, me?.rank];
      };
      await eve.playPairs({ levels: 2 });
      await max.playPairs({ levels: 1 });
      assert.deepEqual(
        [await seenBy(max), await seenBy(ada)],
        [
          ['Eve', 2],
          ['Eve', undefined],
        ],
      );

      await ada.playPairs({ levels: 3 });
      assert.deepEqual(await seenBy(max), ['Eve', 2]);
      other.advance(SECOND);
      assert.deepEqual(await seenBy(max), ['Ada', 2]);
      other.advance(9 * SECOND);
      assert.deepEqual(await seenBy(max), ['Ada', 3]);

      await max.playPairs({ levels: 4 });
      assert.deepEqual(await seenBy(max), ['Max', 1]);
    });

    test('a scorer’s other device sees the score at once on any server', async (t) => {
      const [arcade, other] = await twoServers(t, engine);
      const ada = await arcade.player('Ada');
      const [near, far] = [ada.copy(), ada.copy(other.url)];
      assert.deepEqual([(await near.board()).me, (await far.board()).me], [null, null]);

      await ada.playPairs();
      assert.equal((await near.board()).me.score, 9000);
      assert.equal((await far.board()).me.score, 9000);
    });

    test('a new name shows at once on any server, and a new best beside an old row', async (t) => {
      const [arcade, other] = await twoServers(t, engine);
      const ada = await arcade.player('Ada');
      const firstLevel = async () => (await ada.copy(other.url).board('board=pairs-level-1')).rows[0];
      await ada.playPairs({ levels: 1 });
      const before = await firstLevel();

      await ada.register('Adah');
      assert.equal((await firstLevel()).name, 'Adah');
      await ada.playPairs();
      const after = await firstLevel();
      assert.deepEqual([after.gameId, after.bests.pairs], [before.gameId, 9000]);
    });

    test('an ended session at once authorises nothing, and picks no row', async (t) => {
      const [arcade, other] = await twoServers(t, engine);
      const ada = await arcade.player('Ada');
      await ada.playPairs();
      const [near, far] = [ada.copy(), ada.copy(other.url)];
      for (const copy of [near, far]) assert.equal((await copy.board()).me.name, 'Ada');

      await ada.post('/logout/');
      assert.equal((await ada.copy(other.url).board()).me, null);
      assert.equal((await near.board()).me, null);
      assert.equal((await far.copy().get('/api/me/data')).status, 401);
      assert.equal((await far.copy().playPairs()).status, 401);
      assert.equal((await far.board()).me, null);
    });

    test('with no cookie a board is the same bytes on any server, and no cache holds it past its second', async (t) => {
      const started = Math.floor(Date.now() / SECOND) * SECOND + 900;
      const arcade = await startArcade(t, { engine, started });
      const other = await startArcade(t, { location: arcade.location, started });
      const ada = await arcade.player('Ada');
      await ada.playPairs({ levels: 1 });
      const own = await ada.get(BOARD);
      const [one, two] = [await arcade.guest().get(BOARD), await other.guest().get(BOARD)];
      const etag = one.headers.get('etag');
      assert.deepEqual([two.text, two.headers.get('etag')], [one.text, etag]);
      assert.deepEqual(one.data, { ...own.data, me: null });
      assert.deepEqual([caching(one), one.cookies], [['public, max-age=1', 'Cookie'], []]);
      assert.deepEqual(
        [caching(own), own.headers.get('etag'), own.data.me.name],
        [['no-store', null], null, 'Ada'],
      );

      // Without a `cache-control` of ours, fetch would add `no-cache`.
      const headers = { 'if-none-match': etag, 'cache-control': 'max-age=0' };
      const again = (client) => client.get(BOARD, { headers });
      assert.equal((await again(ada)).status, 200);
      other.advance(SECOND);
      const unchanged = await again(other.guest());
      assert.deepEqual([unchanged.status, caching(unchanged)], [304, caching(one)]);

      await ada.playPairs();
      other.advance(100);
      assert.equal((await again(other.guest())).data.rows[0].score, 9000);
      for (const query of ['board=chess', 'after=x', 'limit=0', 'player=someone'])
        assert.deepEqual(
          caching(await arcade.guest().get(`/api/leaderboard?${query}`)),
          ['no-store', null],
          query,
        );
    });
  });
}
