// PostgreSQL as hosts really offer it: behind a pooler, with options, and in an old encoding.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { migrate } from '../../server/store/migrate.js';
import { openDatabase } from '../../server/store/open.js';
import { connectToPostgres } from '../../server/store/postgres.js';
import { startArcade } from '../support/arcade.js';
import { gameModule, playStop } from '../support/extra-games.js';
import { pgBouncer, startPgBouncer } from '../support/pgbouncer.js';
import { createDatabase, needsPostgres, query } from '../support/postgres.js';
import { skipWithout } from '../support/programs.js';
import { scratchFolder } from '../support/scratch.js';
import { runCommand } from '../support/server-process.js';

const LATIN1 = `encoding 'LATIN1' template template0`;
const at = (databaseUrl) => ({ dataDir: scratchFolder(), databaseUrl });
const SETTINGS = `select current_setting('jit') as jit, current_setting('lock_timeout') as lock_timeout`;

async function expectRanked(t, databaseUrl, name = 'Łukasz') {
  const arcade = await startArcade(t, { location: at(databaseUrl) });
  const player = await arcade.player(name);
  assert.equal((await player.playPairs()).status, 200);
  assert.equal((await player.board()).me.name, name);
  return arcade;
}

describe('hosted PostgreSQL', needsPostgres, () => {
  test(
    'through PgBouncer, servers start together, rank and back up, and leave nothing in its sessions',
    { skip: skipWithout(pgBouncer, 'PgBouncer') },
    async (t) => {
      const direct = await createDatabase();
      const pooled = await startPgBouncer(t, direct);
      await Promise.all(['Ada', 'Ben', 'Cy', 'Di'].map((name) => expectRanked(t, pooled, name)));
      assert.equal((await runCommand(at(pooled), ['backup', `${scratchFolder()}/backup`])).code, 0);
      const locks = `select 1 from pg_locks join pg_database on database = oid where locktype = 'advisory' and datname = current_database()`;
      assert.deepEqual(await query(direct, locks), []);
      for (let session = 0; session < 3; session++)
        assert.deepEqual(await query(pooled, SETTINGS), await query(direct, SETTINGS));
    },
  );

  test('options in the URL apply, and so do ours', async (t) => {
    const url = await createDatabase();
    await query(url, 'create schema games');
    const withOptions = `${url}?options=${encodeURIComponent('-c search_path=games')}`;
    await expectRanked(t, withOptions);
    assert.deepEqual(await query(url, 'select name from games.players'), [{ name: 'Łukasz' }]);
    const db = await openDatabase(at(withOptions));
    t.after(() => db.destroy());
    const { rows } = await db.transaction().execute((transaction) => sql.raw(SETTINGS).execute(transaction));
    assert.deepEqual(rows, [{ jit: 'off', lock_timeout: '5s' }]);
  });

  test('no arcade is begun in LATIN1', async () => {
    const { code, stderr } = await runCommand(at(await createDatabase(LATIN1)), []);
    assert.equal(code, 1);
    assert.match(stderr, /^DATABASE_URL names a database in LATIN1.*UTF8.*\n$/);
  });

  test('one that is already in LATIN1 goes on, names what it cannot keep, and can be moved', async (t) => {
    const old = await createDatabase(LATIN1);
    const db = connectToPostgres({ connectionString: old });
    await migrate(db, 'postgres').finally(() => db.destroy());
    const arcade = await expectRanked(t, old, 'Zoë');
    const { status, text } = await arcade.guest().register('Łukasz');
    assert.deepEqual([status, text.includes('not in UTF-8')], [422, true]);
    const extraGames = [
      gameModule(`stop({ outcome: () => ({ score: 0, board: 'stop', entries: {}, details: '🏁' }) })`),
    ];
    const racer = await (await startArcade(t, { location: at(old), extraGames })).player('Max');
    assert.equal((await playStop(racer, 0)).data.details, '🏁');

    const [file, moved] = [`${scratchFolder()}/backup`, await createDatabase()];
    await runCommand(at(old), ['backup', file]);
    await runCommand(at(moved), ['restore', file]);
    const { rows } = await (await expectRanked(t, moved)).guest().board();
    assert.deepEqual(
      rows.map(({ name }) => name),
      ['Zoë', 'Łukasz'],
    );
  });
});
