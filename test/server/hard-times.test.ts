import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { isDuplicate, isMissingPlayer, isOutage } from '../../server/store/failures.js';
import { openDatabase } from '../../server/store/open.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { scratchFolder } from '../support/scratch.js';
import { runCommand } from '../support/server-process.js';

test('while writes wait for SQLite’s lock, pages and boards are served', async (t) => {
  const arcade = await startArcade(t);
  const ada = await arcade.player('Ada');
  const outsider = new DatabaseSync(sqliteFile(arcade.location.dataDir), { timeout: 5000 });
  outsider.exec('begin immediate');
  // Each waits for the lock in its turn, so the last is still waiting long after this test needs it to.
  const writes = Array.from({ length: 60 }, () => ada.startRound());
  await Promise.race(writes);
  assert.equal((await ada.get('/pairs.php')).status, 200);
  assert.equal((await ada.board()).total, 0);
  outsider.close();
  assert.ok((await Promise.all(writes)).some(({ seed }) => seed));
});

test('SQLite’s failures are told apart, whether or not the statement returns rows', async (t) => {
  const location = await emptyLocation();
  const db = await openDatabase(location);
  const outsider = new DatabaseSync(sqliteFile(location.dataDir));
  t.after(() => db.destroy());
  const player = `insert into players (name, name_key, avatar, created_at) values ('Ada', 'ada', '', 0)`;
  const kindsOf = (statement) =>
    Promise.all(
      [statement, `${statement} returning *`].map((text) =>
        sql
          .raw(text)
          .execute(db)
          .catch((error) => [isDuplicate, isMissingPlayer, isOutage].filter((is) => is(error))),
      ),
    );
  await sql.raw(player).execute(db);
  assert.deepEqual(await kindsOf(player), [[isDuplicate], [isDuplicate]]);
  assert.deepEqual(await kindsOf(`insert into plays values (99, 'pairs', 1)`), [
    [isMissingPlayer],
    [isMissingPlayer],
  ]);
  assert.deepEqual(await kindsOf('delete from nowhere'), [[], []]);
  outsider.exec('begin immediate');
  assert.deepEqual(await kindsOf('delete from plays'), [[isOutage], [isOutage]]);
  outsider.close();
});

test('a full SQLite disk is an outage, also in mid-transaction, and writes go on afterwards', async (t) => {
  const db = await openDatabase(await emptyLocation());
  t.after(() => db.destroy());
  const write = () =>
    db.transaction().execute(async (transaction) => {
      await sql`insert into feedback (message, created_at) values (${'x'.repeat(1e6)}, 0)`.execute(
        transaction,
      );
    });
  await sql`pragma max_page_count = 1`.execute(db);
  await assert.rejects(write(), isOutage);
  await sql`pragma max_page_count = 100000`.execute(db);
  await write();
  assert.equal((await db.selectFrom('feedback').select('id').execute()).length, 1);
});

for (const [engine, options] of engines()) {
  describe(`removed players on ${engine}`, options, () => {
    test('their ids and their rounds are never used again, even after a restore', async (t) => {
      const arcade = await startArcade(t, { engine });
      const browser = arcade.guest();
      const round = await browser.startRound();
      await browser.register('Ada');
      assert.equal((await browser.submit(round, perfectPairs(round.seed))).data.id, 1);
      await browser.request('DELETE', '/api/me');

      const backup = `${scratchFolder()}/backup.sqlite`;
      const location = await emptyLocation(engine);
      assert.equal((await runCommand(arcade.location, ['backup', backup])).code, 0);
      assert.equal((await runCommand(location, ['restore', backup])).code, 0);
      for (const each of [arcade, await startArcade(t, { location })]) {
        const again = browser.copy(each.url);
        await again.register('Ada');
        assert.match((await again.get('/api/session')).data.player.id, /^2-/);
        assert.equal((await again.submit(round, perfectPairs(round.seed))).code, 'unknown-round');
        assert.ok((await again.playPairs()).data.id > 1);
      }
    });
  });
}
