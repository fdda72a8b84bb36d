import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyLocation } from '../support/arcade.js';
import { registeredClient } from '../support/client.js';
import { crowdRows, scalingRows } from './board-rows.js';
import { filledArcade } from './filled-arcade.js';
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
  row('Verified, durable six-level submissions', {
    value,
    baseline,
    unit: '/s',
    atLeast: arcade.location.databaseUrl ? 0.25 : 0.33,
  });
  assert.equal(await total(), before + prepared.length, 'Every submission is on the board.');
}

/** `only` is `boards` or `submissions`, for those rows alone. */
export async function serverRows(engine, { players, only, dataDir, fills }) {
  const arcade = await filledArcade(engine, players, { dataDir, fills });
  const small = !only && (await filledArcade(engine, SMALL_ARCADE, { fills }));
  const bare = await launch('bare-server', await emptyLocation(engine));

  heading(engine);
  if (arcade.upgradeSeconds)
    row('The first start on release 1’s database', { value: arcade.upgradeSeconds, unit: ' s' });
  if (!only) {
    await shellRow(arcade, bare);
    await scalingRows(arcade, small);
    await small.stop();
  }
  if (only !== 'submissions') await crowdRows(arcade, bare);
  if (only !== 'boards') await submissionRow(arcade, bare);
  if (!only) {
    await strainRows(arcade);
    serverMemoryRow(arcade);
  }
  await Promise.all([arcade.stop(), bare.stop()]);
  if (!only) await backupRows(engine);
}
