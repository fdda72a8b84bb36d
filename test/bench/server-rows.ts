import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyLocation } from '../support/arcade.js';
import { registeredClient } from '../support/client.js';
import { query } from '../support/postgres.js';
import { crowdRows, scalingRows } from './board-rows.js';
import { fill } from './fill.js';
import { fetchRaw, rate } from './load.js';
import { backupRows, serverMemoryRow } from './memory-rows.js';
import { cookieOf, prepareSubmissions } from './players.js';
import { heading, inTurns, row } from './report.js';
import { launch, teach } from './servers.js';
import { strainRows } from './strain-rows.js';

const TURNS = 5;
const SUBMISSIONS_A_TURN = 2000;
const SMALL_ARCADE = 10_000;

async function shellRow(arcade, bare) {
  const cookie = cookieOf(await registeredClient(arcade.url, 'Visitor'));
  const headers = { 'accept-encoding': 'gzip, deflate, br', cookie };
  const url = `${arcade.url}/pairs.php`;
  await teach(bare, '/same', 'text/plain', await fetchRaw(url, { headers }));
  const [value, baseline] = await inTurns(
    TURNS,
    () => rate({ url, headers }),
    () => rate({ url: `${bare.url}/same`, headers }),
  );
  row('A page shell, registered', { value, baseline, unit: '/s', atLeast: 0.5 });
}

async function submissionRow(arcade, bare) {
  const total = async () =>
    JSON.parse(await sleep(1000).then(() => fetchRaw(`${arcade.url}/api/leaderboard`))).total;
  const prepared = await prepareSubmissions(arcade.url, TURNS * SUBMISSIONS_A_TURN, 'Rival');
  const before = await total();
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
  row('Verified, durable six-level submissions', { value, baseline, unit: '/s', atLeast: 0.33 });
  assert.equal(await total(), before + prepared.length, 'Every submission is on the board.');
}

async function filledArcade(location, players) {
  await fill(location, players);
  const began = performance.now();
  const server = await launch('arcade-server', location);
  const upgradeSeconds = (performance.now() - began) / 1000;
  if (location.databaseUrl)
    for (const statement of ['vacuum analyze', 'checkpoint']) await query(location.databaseUrl, statement);
  return { location, players, upgradeSeconds, ...server };
}

export async function serverRows(engine, players, location) {
  console.error(`Filling ${engine} with ${players} players…`);
  const arcade = await filledArcade(location, players);
  const small = await filledArcade(await emptyLocation(engine), SMALL_ARCADE);
  const bare = await launch('bare-server', await emptyLocation(engine));

  heading(engine);
  row('The first start on release 1’s database', { value: arcade.upgradeSeconds, unit: ' s' });
  await shellRow(arcade, bare);
  await scalingRows(arcade, small);
  await crowdRows(arcade, bare);
  await submissionRow(arcade, bare);
  await strainRows(arcade);
  serverMemoryRow(arcade);
  await Promise.all([arcade, small, bare].map((server) => server.stop()));
  await backupRows(engine);
}
