import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DatabaseSync } from '@photostructure/sqlite';
import { sql } from 'kysely';
import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';
import { isOutage } from '../../server/store/failures.js';
import { connectToPostgres } from '../../server/store/postgres.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { engines, startArcade } from '../support/arcade.js';
import { databaseOf } from '../support/database.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { query, startPostgres } from '../support/postgres.js';

const [, [, needsPostgres]] = engines();

/** Pages load and writes answer 503 while the store is broken; afterwards the same round goes through. */
async function rideOut(arcade, breakStore, mendStore, healthWhileBroken) {
  const player = await arcade.player('Ada');
  const round = await player.startRound();
  await breakStore();
  assert.match((await player.get('/')).text, /Welcome to Pairs/);
  assert.equal((await player.get('/pairs.php')).status, 200);
  assert.equal((await player.get('/healthz')).status, healthWhileBroken);
  assert.equal((await player.startRound()).error.code, 'unavailable');
  assert.equal((await player.submit(round, perfectPairs(round.seed))).status, 503);
  const form = await arcade.guest().register('Max');
  assert.deepEqual([form.status, form.text.includes('value="Max"')], [503, true]);
  await mendStore();
  assert.equal((await player.submit(round, perfectPairs(round.seed))).data.rank, 1);
  assert.equal((await player.get('/healthz')).status, 200);
}

test('SQLite cannot be written', async (t) => {
  const arcade = await startArcade(t);
  const other = new DatabaseSync(sqliteFile(arcade.location.dataDir));
  await rideOut(
    arcade,
    () => other.exec('begin immediate'),
    () => other.close(),
    200,
  );
});

test('PostgreSQL goes down, and later turns read-only', needsPostgres, async (t) => {
  const postgres = await startPostgres();
  t.after(postgres.remove);
  await rideOut(
    await startArcade(t, { location: { databaseUrl: postgres.url } }),
    postgres.stop,
    postgres.start,
    503,
  );

  await query(postgres.url, 'create database second');
  const setReadOnly = (value) => async () => {
    await query(postgres.url, `alter database second set default_transaction_read_only = ${value}`);
    await query(
      postgres.url,
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = 'second'`,
    );
  };
  const arcade = await startArcade(t, { location: { databaseUrl: new URL('second', postgres.url).href } });
  await rideOut(arcade, setReadOnly('on'), setReadOnly('off'), 200);
});

for (const [engine, options] of engines()) {
  test(`guests store nothing, and expired sessions are cleared, on ${engine}`, options, async (t) => {
    const arcade = await startArcade(t, { engine });
    const tables = ['players', 'sessions', 'games', 'plays', 'throttles'];
    const countRows = `select ${tables.map((table) => `cast((select count(*) from ${table}) as integer) as ${table}`)}`;
    const db = await databaseOf(t, arcade);
    const counts = async () => (await sql.raw(countRows).execute(db)).rows[0];
    for (let guest = 0; guest < 20; guest++) await arcade.guest().playPairs();
    assert.deepEqual(Object.values(await counts()), [0, 0, 0, 0, 0]);

    await arcade.player('Old');
    await arcade.guest().logIn('Nobody', 'a wrong guess');
    arcade.advance(COOKIE_LIFETIME_MS + 1);
    await arcade.player('New');
    await clearExpired(arcade.services);
    assert.deepEqual(await counts(), { players: 2, sessions: 1, games: 0, plays: 0, throttles: 0 });
  });
}

test('a PostgreSQL connection whose query timed out is never used again', needsPostgres, async (t) => {
  const db = connectToPostgres({ connectionString: `${process.env.TEST_DATABASE_URL}?query_timeout=3000` });
  t.after(() => db.destroy());
  const connectionId = async () => (await sql`select pg_backend_pid() as id`.execute(db)).rows[0].id;
  const first = await connectionId();
  await assert.rejects(sql`select pg_sleep(30)`.execute(db), isOutage);
  assert.notEqual(await connectionId(), first);
});
