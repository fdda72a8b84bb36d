import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { openDatabase } from '../../server/store/open.js';
import { openSqliteFile } from '../../server/store/sqlite-driver.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { query } from '../support/postgres.js';
import { runCommand } from '../support/server-process.js';

const FIXTURE = 'test/fixtures/release-1';
const stored = JSON.parse(readFileSync(`${FIXTURE}/server.json`, 'utf8'));

/** A reply without the fields and games that have been added since. */
function asReleased(reply, released) {
  if (!reply || typeof released !== 'object' || !released) return reply;
  if (!Array.isArray(released))
    return Object.fromEntries(
      Object.keys(released).map((key) => [key, asReleased(reply[key], released[key])]),
    );
  const kept = reply.filter((item) => !item.game || released.some(({ game }) => game === item.game));
  return kept.map((item, index) => asReleased(item, released[index]));
}

for (const [engine, options] of engines()) {
  describe(`releases on ${engine}`, options, () => {
    test('the database, cookies and round of release 1 open whole', async (t) => {
      const location = await emptyLocation(engine);
      copyFileSync(`${FIXTURE}/arcade.sqlite`, sqliteFile(location.dataDir));
      if (location.databaseUrl) assert.equal((await runCommand(location, ['copy-to-postgres'])).code, 0);
      const arcade = await startArcade(t, { location });
      arcade.advance(stored.now - arcade.services.now());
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
  assert.deepEqual((await sql`select * from pragma_synchronous`.execute(db)).rows, [{ synchronous: 2 }]);
  assert.equal(openSqliteFile(sqliteFile(location.dataDir)).pragma('journal_mode', { simple: true }), 'wal');
  await db.destroy();
});
