import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { ALL_RULES } from '../../components/rules/registry.js';
import { engines, startArcade } from '../support/arcade.js';

const JSON_TYPE = { 'content-type': 'application/json' };

test('a malformed or oversized request is refused with its cause', async (t) => {
  const player = await (await startArcade(t)).player('Ada');
  const submit = (options) => player.post('/leaderboard.php', options);
  for (const [answer, status, cause] of [
    [submit({ body: '{"round":', headers: JSON_TYPE }), 400, /not valid JSON/],
    [submit({ body: 'x', headers: { ...JSON_TYPE, 'content-encoding': 'gzip' } }), 400, /not valid JSON/],
    [
      submit({ body: '{}', headers: { ...JSON_TYPE, 'content-encoding': 'zstd' } }),
      415,
      /gzip, deflate or br/,
    ],
    [submit({ body: '{"__proto__":{}}', headers: JSON_TYPE }), 400, /not valid JSON/],
    [submit({ body: '[{"a":'.repeat(1e5), headers: JSON_TYPE }), 400, /nested over 64 deep/],
    [submit({ body: `[${'[],'.repeat(3e5)}`, headers: JSON_TYPE }), 413, /over 50000 lists and objects/],
    [submit({ json: { round: '"\\['.repeat(200), moves: [] } }), 404, /did not start that game/],
    [submit({ form: { round: 'x' } }), 415, /must be application\/json/],
    [submit({ json: { moves: [] } }), 400, /^round: /],
    [submit({ json: { round: 'x', moves: [{ t: '1', type: 'flip' }] } }), 400, /^moves\.0: /],
    [submit({ json: { round: 'x', moves: Array(20_001).fill(0) } }), 413, /at most 20000 moves/],
    [submit({ json: { round: 'x'.repeat(3e6), moves: [] } }), 413, /limit of 1024 KB/],
    [player.post('/api/rounds', { json: { game: 'x'.repeat(20_000) } }), 413, /limit of 16 KB/],
    [player.get('/api/leaderboard?limit=1000'), 400, /^limit: /],
    [player.get('/api/leaderboard?after=x'), 400, /^after: /],
    [player.get('/api/leaderboard?board=chess'), 404, /no such board/],
  ]) {
    const { status: actual, data } = await answer;
    assert.equal(actual, status, String(cause));
    assert.match(data.error.message, cause);
  }
});

test('writes from another origin are refused', async (t) => {
  const arcade = await startArcade(t, { publicUrl: 'https://arcade.example', trustProxy: 1 });
  for (const [headers, status] of [
    [{}, 200],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: arcade.url }, 200],
    [{ origin: 'https://arcade.example' }, 200],
    [{ 'sec-fetch-site': 'same-site', origin: arcade.url }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: 'http://other.example', 'x-forwarded-host': 'other.example' }, 403],
  ]) {
    const answer = await arcade
      .guest()
      .post('/api/rounds', { json: { game: 'pairs', rules: 1, options: {} }, headers });
    assert.equal(answer.status, status, JSON.stringify(headers));
  }
});

for (const [engine, options] of engines()) {
  describe(`fuzzing on ${engine}`, options, () => {
    test('no body, move log, cookie or query string gives a 500', async (t) => {
      const arcade = await startArcade(t, { engine });
      const player = await arcade.player('Ada');
      const round = await player.startRound();
      const odd = fc.constantFrom(
        '',
        '\0',
        'a\0',
        '\ud800',
        '%',
        '__proto__',
        '1e999',
        '9'.repeat(30),
        '1_-9_9',
        'pairs',
      );
      const text = fc.oneof(odd, fc.string({ unit: 'binary' }), fc.string());
      const value = fc.oneof(text, fc.jsonValue(), fc.maxSafeInteger());
      const fields = (...names) => fc.dictionary(fc.constantFrom(...names), value, { noNullPrototype: true });
      const query = (...names) =>
        fc.array(fc.tuple(fc.constantFrom(...names), text)).map((pairs) => new URLSearchParams(pairs));
      const segment = text.map((each) => `x${encodeURIComponent(each.toWellFormed())}`);
      const move = fc.record({
        t: fc.oneof(fc.nat(2000), value),
        type: fc.constantFrom('flip', 'end', 'next', 'timeout'),
        value: fc.oneof(fc.nat(6), value),
      });
      const cookie = fc.tuple(
        fc.constantFrom('pairs-session', 'pairs-session.sig', 'pairs-profile', 'pairs-browser'),
        fc.string(),
      );
      const jsonRoutes = [
        'POST /api/rounds',
        'POST /leaderboard.php',
        'POST /api/feedback',
        'PUT /api/me/settings/pairs',
      ];
      const anyFields = fields('game', 'rules', 'options', 'round', 'moves', 'message', '__proto__');

      const requests = fc.oneof(
        fc
          .tuple(fc.constantFrom(...jsonRoutes), fc.oneof(value, anyFields))
          .map(([route, json]) => [...route.split(' '), { json }]),
        fc
          .tuple(fc.constantFrom(...jsonRoutes), fc.uint8Array())
          .map(([route, body]) => [...route.split(' '), { body, headers: JSON_TYPE }]),
        fc
          .tuple(fc.constantFrom(...ALL_RULES), value)
          .map(([{ game }, raw]) => ['POST', '/api/rounds', { json: { game, rules: 1, options: raw } }]),
        fc.array(move).map((moves) => ['POST', '/leaderboard.php', { json: { round: round.id, moves } }]),
        text.map((message) => ['POST', '/api/feedback', { json: { message } }]),
        fc
          .tuple(
            fc.constantFrom('/registration.php', '/login/'),
            query('username', 'username[a]', 'avatar', 'password'),
          )
          .map(([path, form]) => ['POST', path, { form }]),
        query('board', 'limit', 'after').map((search) => ['GET', `/api/leaderboard?${search}`]),
        fc
          .tuple(fc.constantFrom('/api/games/', '/avatars/', '/assets/', '/'), segment)
          .map((path) => ['GET', path.join('')]),
        fc
          .tuple(fc.constantFrom('/', '/api/me', '/api/leaderboard'), fc.array(cookie))
          .map(([path, all]) => [
            'GET',
            path,
            { headers: { cookie: all.map((each) => each.join('=')).join('; ') } },
          ]),
      );
      const check = async (request) => assert.ok((await player.copy().request(...request)).status < 500);
      await fc.assert(fc.asyncProperty(requests, check), { seed: 6, numRuns: 1200 });
    });
  });
}

test('an address that cannot be parsed is refused, and logged', async (t) => {
  const arcade = await startArcade(t);
  const [reply] = await once(get(arcade.url, { path: 'http://[/x' }), 'response');
  assert.deepEqual([reply.resume().statusCode, arcade.logs[0].code], [400, 'malformed-request']);
});

test('one address can store only so much', async (t) => {
  const arcade = await startArcade(t, {
    limits: { assuredBytes: 0, submittedBytesByAddress: { count: 5000, windowMs: 3_600_000 } },
  });
  const player = await arcade.player('Ada');
  assert.deepEqual([(await player.playPairs()).status, (await player.playPairs()).status], [200, 429]);
});
