import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { readConfig } from '../../server/config.js';
import { emptyLocation, startArcade } from '../support/arcade.js';
import { registeredClient } from '../support/client.js';
import { freePort } from '../support/scratch.js';
import { runCommand, startServer } from '../support/server-process.js';

test('the defaults', () => {
  const { port, host, dataDir, trustProxy } = readConfig({ PORT: '' });
  assert.deepEqual([port, host, dataDir, trustProxy], [3000, '127.0.0.1', `${process.cwd()}/data`, 0]);
});

for (const [variable, value, named = variable] of [
  ['PORT', '80a'],
  ['PORT', '70000'],
  ['HOST', 'two words'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/arcade'],
  ['SESSION_SECRET', 'hunter2'],
  ['PUBLIC_URL', 'arcade.example'],
  ['TRUST_PROXY', 'true'],
  ['SMTP_URL', 'smtp://mail.example', 'FEEDBACK_TO'],
  ['FEEDBACK_TO', 'a@arcade.example, b@arcade.example'],
  ['MATCH_UP_SPRITES', 'https://sprites.example/1.png'],
  ['MATCH_UP_SPRITES', 'https://{id}.sprites.example/a.png'],
]) {
  test(`${variable}=${value} is refused by name, without repeating it`, () => {
    assert.throws(
      () => readConfig({ [variable]: value }),
      ({ message }) => message.startsWith(`${named} must`) && !message.includes('hunter2'),
    );
  });
}

test('a setting that cannot work stops the start with one line', async (t) => {
  const location = await emptyLocation();
  const { port } = new URL((await startArcade(t)).url);
  writeFileSync(`${location.dataDir}/file`, '');
  for (const [variable, value] of [
    ['TRUST_PROXY', 'yes'],
    ['PORT', port],
    ['DATA_DIR', `${location.dataDir}/file`],
    ['DATABASE_URL', `postgres://arcade:hunter2@127.0.0.1:${await freePort()}/arcade`],
  ]) {
    const { code, stderr } = await runCommand(location, [], { [variable]: value });
    assert.equal(code, 1);
    assert.match(stderr, new RegExp(`^(?!.*hunter2).*${variable}.*\n$`));
  }
});

test('the log is one line of JSON a request, with no cookie or password', async (t) => {
  const server = await startServer(t, await emptyLocation());
  const player = await registeredClient(server.url, 'Ada', { password: 'green ladder teapot' });
  await player.get('/api/me?password=ladder');
  await player.get('/nowhere');
  await server.stop();
  const lines = server
    .output()
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ method, path, status }) => `${method} ${path} ${status}`),
    ['POST /registration.php 303', 'GET /api/me 200', 'GET /nowhere 404'],
  );
  assert.deepEqual(Object.keys(lines[1]), ['level', 'time', 'method', 'path', 'status', 'ms', 'ip']);
});

test("a client's own X-Forwarded-For changes nothing", async (t) => {
  for (const [trustProxy, ip] of [
    [0, '127.0.0.1'],
    [1, '127.0.0.3'],
  ]) {
    const arcade = await startArcade(t, { trustProxy });
    await arcade.guest().get('/', { headers: { 'x-forwarded-for': '127.0.0.2, 127.0.0.3' } });
    assert.equal(arcade.logs[0].ip, ip);
  }
});

test('the addresses of one IPv6 network share each allowance', async (t) => {
  const once = { count: 1, windowMs: 60_000 };
  for (const [limit, path, body] of [
    ['registrationsByAddress', '/registration.php', { form: { username: 'Ada' } }],
    ['guessesByAddress', '/login/', { form: { username: 'Ada', password: 'not her password' } }],
    ['feedbackByAddress', '/api/feedback', { json: { message: 'Hello' } }],
  ]) {
    const arcade = await startArcade(t, { trustProxy: 1, limits: { [limit]: once } });
    const refused = [];
    for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8:0:1::1']) {
      const { status } = await arcade
        .guest()
        .post(path, { ...body, headers: { 'x-forwarded-for': address } });
      refused.push(status === 429);
    }
    assert.deepEqual(refused, [false, true, false], limit);
  }
});
