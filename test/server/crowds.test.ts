// One caller's load, or the machine's trouble, must not become everyone's.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { HOUR, SECOND, SUBMISSION_BYTES, PENDING_BODY_BYTES } from '../../server/limits.js';
import { hashNewPassword, isRightPassword } from '../../server/use-cases/passwords.js';
import { emptyLocation, startArcade } from '../support/arcade.js';
import { Client } from '../support/client.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { CLI, environmentFor } from '../support/server-process.js';

const JSON_TYPE = { 'content-type': 'application/json' };
const encoded = (body, encoding) => ({ body, headers: { ...JSON_TYPE, 'content-encoding': encoding } });
const bytesAnHour = (count) => ({ count, windowMs: HOUR });

/** Sends a request's head and the start of its body. `answer` is its status, or the fault that ended it. */
function beginUpload(t, client, method, path, start, length = start.length + 1) {
  const cookie = client.jar.getCookieStringSync(client.url);
  const upload = request(client.url + path, {
    method,
    headers: { ...JSON_TYPE, cookie, 'content-length': length },
  });
  const answer = new Promise((resolve) => {
    upload.on('response', (response) => resolve(response.resume().statusCode));
    upload.on('error', ({ code }) => resolve(code));
  });
  upload.write(start);
  t.after(() => upload.destroy());
  return { upload, answer };
}

test('a guest is refused before their body is read, and costs their neighbours nothing', async (t) => {
  const arcade = await startArcade(t, { limits: { submittedBytesByAddress: bytesAnHour(100_000) } });
  for (const [method, path] of [
    ['POST', '/leaderboard.php'],
    ['PUT', '/api/me/settings/pairs'],
    ['PATCH', '/api/me/settings/pairs'],
    ['PUT', '/api/me/password'],
  ]) {
    assert.equal(await beginUpload(t, arcade.guest(), method, path, '{').answer, 401, path);
  }
  const megabyte = encoded(gzipSync(JSON.stringify({ round: 'x'.repeat(1e6) })), 'gzip');
  assert.equal((await arcade.guest().post('/leaderboard.php', megabyte)).status, 401);
  assert.equal((await (await arcade.player('Ada')).playPairs()).status, 200);
});

test('a body that is refused is still metered, and to its sender first', async (t) => {
  const arcade = await startArcade(t, {
    limits: { submittedBytesByPlayer: bytesAnHour(1.5e6), submittedBytesByAddress: bytesAnHour(5e6) },
  });
  for (const [name, options, status] of [
    ['Nested', { body: '['.repeat(1e6), headers: JSON_TYPE }, 400],
    ['Unparsable', encoded(gzipSync('x'.repeat(1e6)), 'gzip'), 400],
    ['Swollen', encoded(gzipSync(Buffer.alloc(5e6)), 'gzip'), 413],
  ]) {
    const player = await arcade.player(name);
    for (const expected of [status, 429, 429])
      assert.equal((await player.post('/leaderboard.php', options)).status, expected, name);
    assert.equal(await beginUpload(t, player, 'POST', '/leaderboard.php', '{').answer, 429, name);
  }
  assert.equal((await (await arcade.player('Ada')).playPairs()).status, 200);
});

test('a compressed submission is taken', async (t) => {
  const player = await (await startArcade(t)).player('Ada');
  const compressors = { gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };
  for (const [encoding, compress] of Object.entries(compressors)) {
    const { id, seed } = await player.startRound();
    const body = compress(JSON.stringify({ round: id, moves: perfectPairs(seed) }));
    assert.equal((await player.post('/leaderboard.php', encoded(body, encoding))).data.score, 9000);
  }
});

test('uploads that never finish give way, and a slow honest one does not', async (t) => {
  const arcade = await startArcade(t);
  const [ada, staller] = [await arcade.player('Ada'), await arcade.player('Staller')];
  const { id, seed } = await ada.startRound();
  const game = JSON.stringify({ round: id, moves: perfectPairs(seed) });
  const slow = beginUpload(t, ada, 'POST', '/leaderboard.php', game.slice(0, 100), game.length);

  const start = Buffer.alloc(SUBMISSION_BYTES - 1, ' ');
  const TOO_MANY = 10;
  const ends = [];
  await new Promise((enough) => {
    for (let upload = 0; upload < PENDING_BODY_BYTES / SUBMISSION_BYTES + TOO_MANY; upload++) {
      const { answer } = beginUpload(t, staller, 'POST', '/leaderboard.php', start);
      answer.then((end) => ends.push(end) === TOO_MANY && enough());
    }
  });
  assert.equal(arcade.logs.at(-1).status, 503);
  assert.ok(
    arcade.logs.every(({ level }) => level < 50),
    'Giving way is no fault of the server.',
  );
  slow.upload.end(game.slice(100));
  assert.equal(await slow.answer, 200);

  const now = performance.now.bind(performance);
  t.mock.method(performance, 'now', () => now() + SECOND);
  const padded = { body: game.padEnd(SUBMISSION_BYTES), headers: JSON_TYPE };
  assert.equal((await ada.post('/leaderboard.php', padded)).status, 200);
});

test('files do not wait for passwords', async (t) => {
  const guest = (await startArcade(t)).guest();
  const PASSWORD = 'green ladder teapot';
  const hash = await hashNewPassword(PASSWORD);
  const script = () => guest.get('/elements/pairs-elements.js');
  await script();
  let done = 0;
  const work = Array.from({ length: 60 }, (_, index) =>
    (index % 2 ? hashNewPassword(PASSWORD) : isRightPassword(hash, PASSWORD)).then(() => done++),
  );
  assert.equal((await script()).status, 200);
  assert.ok(done < 30, `${done} passwords went first`);
  await Promise.all(work);
});

test(
  'with its log on a full disk it serves, and stops when asked',
  { skip: !existsSync('/dev/full') },
  async (t) => {
    // It cannot print its address, so it is told one.
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    await once(probe.close(), 'close');
    const full = openSync('/dev/full', 'w');
    const env = environmentFor(await emptyLocation(), { PORT: String(port) });
    const server = spawn(process.execPath, [CLI], { env, stdio: ['ignore', full, 'inherit'] });
    closeSync(full);
    const exited = once(server, 'exit');
    t.after(() => server.kill('SIGKILL'));

    const guest = new Client(`http://127.0.0.1:${port}`);
    while (server.exitCode === null && !(await guest.get('/healthz').catch(() => undefined)))
      await setTimeout(50);
    for (let page = 0; page < 200; page++) assert.equal((await guest.get('/index.php')).status, 200);
    server.kill('SIGTERM');
    assert.deepEqual(await exited, [0, null]);
  },
);
