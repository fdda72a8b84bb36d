import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { sql } from 'kysely';
import { createRandom } from '../../components/rules/random.js';
import { HOUR } from '../../server/limits.js';
import { openDatabase } from '../../server/store/open.js';
import { Sessions } from '../../server/store/sessions.js';
import { readRoundId, writeRoundId } from '../../server/use-cases/round-id.js';
import { emptyLocation } from '../support/arcade.js';
import { honestPairs } from '../support/card-players.js';
import { registeredClient } from '../support/client.js';
import { fill } from './fill.js';
import { heading, inTurns, median, row } from './report.js';
import { launch, SECRET, teach } from './servers.js';

const CONNECTIONS = 50;
const TURNS = 5;
const SUBMISSIONS_A_TURN = 2000;
const SMALL_ARCADE = 10_000;
const SAMPLES = 300;

const agent = new Agent({ keepAlive: true });

/** The body as it came, still compressed. */
const fetchRaw = (url, headers) =>
  new Promise((resolve, reject) =>
    get(url, { agent, headers }, (reply) => resolve(buffer(reply))).on('error', reject),
  );

/** Requests a second. */
async function rate(options) {
  const began = performance.now();
  let last;
  const load = autocannon({ connections: CONNECTIONS, duration: 2, sampleInt: 100, timeout: 60, ...options });
  load.on('response', () => (last = performance.now()));
  const result = await load;
  assert.equal(result.non2xx + result.errors, 0, `Requests to ${options.url} failed.`);
  return (1000 * result['2xx']) / (last - began);
}

async function compareReads(work, arcade, bare, path, headers) {
  await teach(bare, '/same', 'text/plain', await fetchRaw(arcade.url + path, headers));
  const [value, baseline] = await inTurns(
    TURNS,
    () => rate({ url: arcade.url + path, headers }),
    () => rate({ url: `${bare.url}/same`, headers }),
  );
  row(work, { value, baseline, unit: '/s', atLeast: 0.5 });
}

/** Players from the middle fifth of a board, each with a session and a cursor. No two are alike, so none is cached. */
async function midTable(location, board, players) {
  const db = await openDatabase(location, true);
  const stride = Math.floor(players / 5 / SAMPLES);
  const { rows } = await sql`select player_id, sort_key, game_id from bests where board = ${board}
    order by sort_key, game_id limit ${stride * SAMPLES} offset ${Math.floor(players * 0.4)}`.execute(db);
  const samples = [];
  for (const { player_id: id, sort_key, game_id } of rows.filter((_, index) => index % stride === 0)) {
    const key = `${board}-${id}`;
    await new Sessions(db).create(key, { player: { id }, createdAt: Date.now(), renewedAt: Date.now() });
    samples.push({ cookie: `pairs-session=${key}`, after: `1_${sort_key}_${game_id}` });
  }
  await db.destroy();
  return samples;
}

async function compareScaling(large, small) {
  for (const board of ['pairs', 'crash']) {
    const samples = [
      await midTable(large.location, board, large.players),
      await midTable(small.location, board, small.players),
    ];
    for (const [work, ask] of [
      [
        'My rank, mid-table',
        (url, { cookie }) => fetchRaw(`${url}/api/leaderboard?board=${board}`, { cookie }),
      ],
      [
        'A page deep in the board',
        (url, { after }) => fetchRaw(`${url}/api/leaderboard?board=${board}&after=${after}`),
      ],
    ]) {
      const times = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [side, { url }] of [large, small].entries()) {
          const began = performance.now();
          const { rows, me } = JSON.parse(await ask(url, samples[side][sample]));
          times[side].push(performance.now() - began);
          assert.ok((me ?? rows[0]).rank > SMALL_ARCADE / 3);
        }
      }
      row(`${work}, \`${board}\``, {
        value: median(times[0]),
        baseline: median(times[1]),
        unit: ' ms',
        digits: 2,
        atMost: 2,
      });
    }
  }
}

/** Six-level games by new players, so that each makes seven entries, at scores spread over the boards. */
async function prepareSubmissions(url) {
  const random = createRandom(url);
  const prepareOne = async (index) => {
    const client = await registeredClient(url, `Rival ${index}`);
    const { id, seed } = await client.startRound();
    // Dated back, so that the benchmark need not wait out the play time.
    const round = writeRoundId(SECRET, { ...readRoundId(SECRET, id), issuedAt: Date.now() - HOUR });
    const body = JSON.stringify({ round, moves: honestPairs(seed, { msPerCard: 60 + random.below(2000) }) });
    return {
      body,
      headers: { 'content-type': 'application/json', cookie: client.jar.getCookieStringSync(url) },
    };
  };
  const prepared = [];
  while (prepared.length < TURNS * SUBMISSIONS_A_TURN) {
    prepared.push(
      ...(await Promise.all(
        Array.from({ length: CONNECTIONS }, (_, index) => prepareOne(prepared.length + index)),
      )),
    );
  }
  return prepared;
}

async function compareSubmissions(arcade, bare) {
  const prepared = await prepareSubmissions(arcade.url);
  const post = (url, queue) => () =>
    rate({
      url,
      method: 'POST',
      amount: SUBMISSIONS_A_TURN,
      requests: [{ setupRequest: (request) => ({ ...request, ...queue.pop() }) }],
    });
  const [value, baseline] = await inTurns(
    TURNS,
    post(`${arcade.url}/leaderboard.php`, [...prepared]),
    post(bare.url, [...prepared]),
  );
  row('Verified, durable six-level submissions', { value, baseline, unit: '/s', atLeast: 1 / 3 });
  const { total } = JSON.parse(await fetchRaw(`${arcade.url}/api/leaderboard`));
  assert.equal(total, arcade.players + prepared.length, 'Every submission is on the board.');
}

async function filledArcade(location, players) {
  await fill(location, players);
  return { location, players, ...(await launch('arcade-server', location)) };
}

export async function serverRows(engine, players, location) {
  console.error(`Filling ${engine} with ${players} players…`);
  const arcade = await filledArcade(location, players);
  const small = await filledArcade(await emptyLocation(engine), SMALL_ARCADE);
  const bare = await launch('bare-server', await emptyLocation(engine));
  const visitor = await registeredClient(arcade.url, 'Visitor');
  const headers = {
    'accept-encoding': 'gzip, deflate, br',
    cookie: visitor.jar.getCookieStringSync(arcade.url),
  };

  heading(engine);
  await compareReads('A page shell, registered', arcade, bare, '/pairs.php', headers);
  await compareReads(
    'Top of the leaderboard, guest',
    arcade,
    bare,
    '/api/leaderboard?board=pairs&limit=20',
    {},
  );
  await compareReads(
    'Top of the leaderboard, registered',
    arcade,
    bare,
    '/api/leaderboard?board=pairs&limit=20',
    headers,
  );
  await compareScaling(arcade, small);
  await compareSubmissions(arcade, bare);
  const status = `/proc/${arcade.pid}/status`;
  if (existsSync(status)) {
    const peakBytes = 1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(status, 'utf8'))[1]);
    row('Peak server memory', { value: peakBytes / 1e6, unit: ' MB', atMost: 200 });
  }
  await Promise.all([arcade, small, bare].map((server) => server.stop()));
}
