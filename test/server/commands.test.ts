import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { scratchFolder } from '../support/scratch.js';
import { environmentFor, runCommand, spawnServer } from '../support/server-process.js';

const [, [, needsPostgres]] = engines();

async function busyArcade(t, engine) {
  const arcade = await startArcade(t, { engine });
  const ada = await arcade.player('Ada', { password: 'green ladder teapot' });
  await ada.playPairs();
  await ada.request('PUT', '/api/me/settings/pairs', { json: { muted: true } });
  await (await arcade.player('-2,Zoë')).playPairs({ levels: 1 });
  await ada.post('/api/feedback', { json: { message: 'Hello\n\u001b[2Jthere' } });
  return { arcade, ada, run: (...args) => runCommand(arcade.location, args) };
}

/** The same cookies find the same data there, and new players and games fit in. */
async function expectSameArcade(t, location, ada) {
  const copy = await startArcade(t, { location });
  assert.deepEqual((await ada.copy(copy.url).get('/api/me/data')).data, (await ada.get('/api/me/data')).data);
  assert.equal((await (await copy.player('Newcomer')).playPairs({ levels: 2 })).data.rank, 2);
  assert.deepEqual(
    (await copy.guest().board()).rows.slice(0, 3).map(({ name }) => name),
    ['Ada', 'Newcomer', '-2,Zoë'],
  );
  assert.equal((await copy.store.feedback.list()).length, 1);
}

test('help, version and mistakes', async () => {
  const location = await emptyLocation();
  assert.match(
    (await runCommand(location, ['--help'])).stdout,
    /backup <file>[^]*remove-player <nickname>[^]*DATABASE_URL/,
  );
  assert.equal(
    (await runCommand(location, ['--version'])).stdout.trim(),
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
  writeFileSync(`${location.dataDir}/notes.txt`, 'These are not scores.');
  for (const [args, message] of [
    [['dance'], /^"dance" is not a command/],
    [['export'], /^Usage: pairs-arcade export <board>/],
    [['feedback'], /^DATA_DIR has no arcade/],
    [['copy-to-postgres'], /^DATABASE_URL must/],
    [['restore', `${location.dataDir}/notes.txt`], /notes.txt cannot be read as an arcade/],
  ]) {
    const { code, stderr } = await runCommand(location, args);
    assert.equal(code, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual(readdirSync(location.dataDir), ['notes.txt']);
});

for (const [engine, options] of engines()) {
  describe(`commands on ${engine}`, options, () => {
    test('a backup made under load restores into either database', async (t) => {
      const { arcade, ada, run } = await busyArcade(t, engine);
      const file = `${scratchFolder()}/backup.sqlite`;
      const busy = await arcade.player('Busy');
      let backup;
      run('backup', file).then((result) => (backup = result));
      while (!backup) await busy.playPairs({ levels: 1 });
      assert.deepEqual([backup.code, /Backing up: \d+%/.test(backup.stderr)], [0, true]);
      assert.match((await run('backup', file)).stderr, /already exists/);
      for (const [target] of engines().filter(([, { skip }]) => !skip)) {
        const location = await emptyLocation(target);
        assert.equal((await runCommand(location, ['restore', file])).code, 0);
        await expectSameArcade(t, location, ada);
      }
      assert.match((await run('restore', file)).stderr, /is in use|already holds an arcade/);
    });

    test('a board exports as CSV that no spreadsheet runs', async (t) => {
      const { run } = await busyArcade(t, engine);
      const rows = [
        '\ufeff"rank","name","avatar","points"',
        '1,"Ada","v1-yellow-round-smile",9000',
        `2,"'-2,Zoë","v1-yellow-round-smile",600`,
        '',
      ];
      assert.equal((await run('export', 'pairs')).stdout, rows.join('\r\n'));
      assert.match((await run('export', 'chess')).stderr, /The boards are pairs, /);
    });

    test('feedback is listed with no control characters', async (t) => {
      const { run } = await busyArcade(t, engine);
      assert.match((await run('feedback')).stdout, /^1 {2}\d{4}-.*\n {4}Hello\n {4}\ufffd\[2Jthere\n$/);
    });

    test('a password is reset, and a player removed, under a running server', async (t) => {
      const { arcade, ada, run } = await busyArcade(t, engine);
      const password = (await run('reset-password', 'ada')).stdout.trim().split(' ').at(-1);
      assert.equal((await ada.get('/api/me')).status, 401);
      assert.equal((await ada.logIn('Ada', password)).status, 200);
      assert.equal((await arcade.guest().board()).total, 2);
      assert.equal((await run('remove-player', '-2,ZOË')).code, 0);
      arcade.advance(1000);
      assert.equal((await arcade.guest().board()).total, 1);
      assert.match((await run('remove-player', 'Nobody')).stderr, /No player has the nickname "Nobody"/);
    });
  });
}

test('restoring keeps the SQLite arcade that it replaces', async (t) => {
  const { arcade, run } = await busyArcade(t, 'SQLite');
  const file = `${scratchFolder()}/backup.sqlite`;
  await run('backup', file);
  await arcade.player('Later');
  await arcade.store.close();
  const [, kept] = /kept as (.*)\.\n/.exec((await run('restore', file)).stdout);
  assert.equal((await run('remove-player', 'Later')).code, 1);
  await run('restore', kept);
  assert.equal((await run('remove-player', 'Later')).code, 0);
});

test('a SQLite arcade is copied into PostgreSQL', needsPostgres, async (t) => {
  const { arcade, ada } = await busyArcade(t, 'SQLite');
  const location = { ...(await emptyLocation('PostgreSQL')), dataDir: arcade.location.dataDir };
  assert.match((await runCommand(location, ['copy-to-postgres'])).stderr, /is in use/);
  await arcade.store.close();
  assert.match((await runCommand(location, ['copy-to-postgres'])).stderr, /Copying: 100%/);
  await expectSameArcade(t, location, ada.copy((await startArcade(t, { location: arcade.location })).url));
});

test('the hand-in archive has the source, and a short README of bullets', () => {
  const archive = `${scratchFolder()}/hand-in.zip`;
  execFileSync(process.execPath, ['--import=tsx', 'server/setup/zip.ts', archive], {
    env: { PUBLIC_URL: 'https://arcade.example' },
  });
  const files = unzipSync(readFileSync(archive));
  const readme = strFromU8(files['README.md']);
  assert.match(
    readme,
    /^- <https:\/\/arcade.example>\n[^]*index.php[^]*registration.php[^]*pairs.php[^]*leaderboard.php/,
  );
  assert.deepEqual(
    readme
      .trim()
      .split('\n')
      .filter((line) => !/^ *- /.test(line)),
    [],
  );
  assert.ok(readme.trim().split(/\s+/).length <= 250);
  assert.ok(
    ['package-lock.json', 'LICENSE', 'site/art/arcade-scene.ts', 'server/app.ts'].every(
      (path) => path in files,
    ),
  );
  assert.deepEqual(
    Object.keys(files).filter((path) => /node_modules|dist\/|^data\/|\.git\//.test(path)),
    [],
  );
});

test('stopping `npm start` stops the server that it started', async () => {
  const environment = environmentFor(await emptyLocation());
  const server = await spawnServer(environment, ['npm', 'start', '--no-update-notifier']);
  assert.equal((await fetch(`${server.url}/pairs.php`)).status, 200);
  await server.stop('SIGTERM');
  await assert.rejects(fetch(`${server.url}/pairs.php`));
});
