import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { boardIds } from '../../components/rules/catalogue.js';
import { openDatabase } from '../../server/store/open.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { query } from '../support/postgres.js';
import { asReleased, readFixture, releasedLocation } from '../support/releases.js';
import { runCommand } from '../support/server-process.js';

const stored = readFixture(1, 'server.json');

for (const [engine, options] of engines()) {
  describe(`releases on ${engine}`, options, () => {
    test('the database, cookies and round of release 1 open whole', async (t) => {
      const arcade = await startArcade(t, {
        location: await releasedLocation(1, engine),
        started: stored.now,
      });
      const ada = arcade.guest();
      for (const cookie of stored.cookies) ada.jar.setCookieSync(cookie, arcade.url);

      assert.match((await ada.get('/')).text, /data-name="Zoë 🐺"/);
      for (const [path, reply] of Object.entries(stored.replies))
        assert.deepEqual(asReleased((await ada.get(path)).data, reply), reply, path);
      assert.equal((await ada.post('/leaderboard.php', { json: stored.waiting })).data.score, 9000);
      assert.equal((await arcade.guest().logIn('zoë 🐺', stored.password)).status, 200);
      assert.deepEqual(
        (await arcade.store.feedback.list()).map(({ message }) => message),
        ['More raspberries'],
      );
    });

    test('release 1’s games are on the dated boards, and its bests follow from their entries', async (t) => {
      const arcade = await startArcade(t, {
        location: await releasedLocation(1, engine),
        started: stored.now,
      });
      const { store, services } = arcade;
      const rowsOf = async (id) => (await store.boards.page(id, 10)).map((row) => ({ ...row, revision: 0 }));
      const boards = () => Promise.all(services.catalogue.games.flatMap(boardIds).map(rowsOf));
      const before = await boards();
      assert.ok(before.flat().length > 10);
      for (const board of ['pairs', 'match-up-medium', 'simon']) {
        const names = async (period) =>
          (await arcade.guest().board(`board=${board}&period=${period}`)).rows.map(({ name }) => name);
        assert.deepEqual(await names('day'), await names('all'));
      }

      const ids = before.flat().map(({ gameId }) => gameId);
      await store.games.review(ids, stored.now, () => ({ review: 'voided' }));
      assert.notDeepEqual(await boards(), before);
      await store.games.review(ids, stored.now, () => ({ review: null }));
      assert.deepEqual(await boards(), before);
    });

    test('a backup of release 1 restores', async (t) => {
      const location = await emptyLocation(engine);
      const backup = sqliteFile((await releasedLocation(1, 'SQLite')).dataDir);
      assert.equal((await runCommand(location, ['restore', backup])).code, 0);
      const path = '/api/leaderboard?board=pairs';
      const { rows } = (await (await startArcade(t, { location })).guest().get(path)).data;
      assert.deepEqual(rows, stored.replies[path].rows);
    });

    test('a database from a newer release is refused untouched', async () => {
      const location = await emptyLocation(engine);
      const db = await openDatabase(location);
      await sql`insert into kysely_migration values ('9999-future', '2999-01-01')`.execute(db);
      await db.destroy();
      const contents = () =>
        location.databaseUrl
          ? query(location.databaseUrl, 'select * from arcade, kysely_migration')
          : readFileSync(sqliteFile(location.dataDir));
      const before = await contents();
      const { code, stderr } = await runCommand(location, []);
      assert.deepEqual([code, /^The database comes from a newer release.*\n$/.test(stderr)], [1, true]);
      assert.deepEqual(await contents(), before);
    });
  });
}

test('SQLite commits wait for the disk', async () => {
  const location = await emptyLocation();
  const db = await openDatabase(location);
  assert.deepEqual((await sql`pragma synchronous`.execute(db)).rows, [{ synchronous: 2 }]);
  assert.deepEqual((await sql`pragma journal_mode`.execute(db)).rows, [{ journal_mode: 'wal' }]);
  await db.destroy();
  assert.deepEqual(readdirSync(location.dataDir), ['arcade.sqlite'], 'Closing folds the log into the file.');
});
