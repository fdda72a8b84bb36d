// Whole races against the real server with its real limits, each screen on a connection of its own and all at one address.
import assert from 'node:assert/strict';
import http from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../components/rules/random.js';
import { loadCatalogue } from '../../server/games/load.js';
import { apache, startApache } from '../e2e/apache.js';
import { emptyLocation } from '../support/arcade.js';
import { playCards } from '../support/card-players.js';
import { startPostgres } from '../support/postgres.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { environmentFor, spawnServer } from '../support/server-process.js';
import { fetchRaw, waitsDuring } from './load.js';
import { heading, percentile, row } from './report.js';
import { streamRows } from './stream-rows.js';

const DECK = Array.from({ length: 12 }, (_, index) => [`mot ${index}`, `word ${index}`]);
/** A card a second, on average, for some forty seconds. */
const MOVE_MS = { least: 500, spread: 1000 };
const VISITS = { paths: ['/pairs.php'], everyMs: 50 };
/** Debian's own limits, which Apache reads before the shipped file. */
const DEBIAN_LIMITS = '/etc/apache2/mods-available/mpm_event.conf';

const catalogue = await loadCatalogue([]);

/** One device's requests, on connections of its own. */
function device(url, ownHeaders = {}) {
  const { Agent } = url.startsWith('https') ? https : http;
  const agent = new Agent({ keepAlive: true, rejectUnauthorized: false });
  const headers = { ...ownHeaders, 'content-type': 'application/json' };
  return async (path, json?) =>
    JSON.parse(await fetchRaw(url + path, { agent, headers, body: json && JSON.stringify(json) }));
}

const until = (time) => sleep(Math.max(0, time - Date.now()));

/** Waits for the race, plays it in real time, and watches it end. `madeAt` gains the time of each move. */
async function race(ask, room, madeAt, random) {
  await sleep(random.below(2000));
  let pulse = await ask(`${room}/me`);
  while (!pulse.race) pulse = await sleep(pulse.pollMs).then(() => ask(`${room}/me`));
  await until(pulse.race.startsAt + 1);
  const round = await ask(`${room}/rounds`, { race: 1 });
  const gapMs = () => MOVE_MS.least + random.below(MOVE_MS.spread);
  const moves = playCards(catalogue.findRules('pairs', round.rules), round.seed, round.options, { gapMs });
  const began = Date.now();
  madeAt.push(...moves.map(({ t }) => began + t));
  for (const [index, time] of madeAt.entries()) {
    await until(time);
    // The count of attempts tells the owner's side which move it is seeing.
    await ask(`${room}/progress`, { race: 1, share: (index + 1) / moves.length, attempts: index + 1 });
  }
  await ask(`${room}/games`, { round: round.id, moves });
  for (let seen = await ask(`${room}/race`); seen.race.phase !== 'finished'; seen = await ask(`${room}/race`))
    await sleep(seen.pollMs);
}

/** The owner's screen. Gives how long each move took to show on it. */
async function watch(ask, room, movesOf) {
  const delays = [];
  const shown = new Map();
  let standings;
  const isOver = () => standings?.race.phase === 'finished';
  const besides = (async () => {
    while (!isOver())
      await sleep((await Promise.all([ask(`${room}/host`), ask(`${room}/leaderboard`)]))[0].pollMs);
  })();
  await ask(`${room}/host/race`, {});
  while (!isOver()) {
    standings = await ask(`${room}/host/race`);
    for (const { id, attempts } of standings.racers) {
      for (const time of movesOf.get(id).slice(shown.get(id) ?? 0, attempts ?? 0))
        delays.push(Date.now() - time);
      shown.set(id, attempts ?? 0);
    }
    await sleep(standings.pollMs);
  }
  await besides;
  return delays;
}

async function prepareRoom(account, urls, size, index) {
  const owner = await makeRoom(account, { game: 'pairs', deck: DECK, options: { levels: [24] } });
  const room = `/api/rooms/${owner.code}`;
  const members = await Promise.all(Array.from({ length: size }, (_, seat) => owner.join(`Racer ${seat}`)));
  const screen = device(urls[index % urls.length], { cookie: account.jar.getCookieStringSync(account.url) });
  const phones = members.map(({ token }, seat) =>
    device(urls[seat % urls.length], { authorization: `Bearer ${token}` }),
  );
  const movesOf = new Map(members.map(({ id }) => [id, []]));
  return async () => {
    const [delays] = await Promise.all([
      sleep(3000).then(() => watch(screen, room, movesOf)),
      ...members.map(({ id }, seat) => race(phones[seat], room, movesOf.get(id), createRandom(`${id}`))),
    ]);
    assert.equal(delays.length, [...movesOf.values()].flat().length, 'The owner saw every move.');
    return { delays, kept: (await owner.read('/host')).members.filter(({ games }) => games === 1).length };
  };
}

async function measure(work, account, urls, rooms, size) {
  const races = [];
  for (let index = 0; index < rooms; index++) races.push(await prepareRoom(account, urls, size, index));
  let results;
  const waits = await waitsDuring({ ...VISITS, url: urls[0] }, async () => {
    results = await Promise.all(races.map((run) => run()));
  });
  const delays = results.flatMap((result) => result.delays);
  row(`${work}: a move shows, 95th percentile`, {
    value: percentile(delays, 0.95),
    unit: ' ms',
    atMost: 500,
  });
  row(`${work}: a page, 99th percentile`, {
    value: percentile(waits, 0.99),
    unit: ' ms',
    atMost: 100,
  });
  row(`${work}: results kept`, {
    value: results.reduce((sum, { kept }) => sum + kept, 0),
    atLeast: rooms * size,
  });
}

/** Gives `work` somewhere to leave what must be stopped afterwards, as a test has. */
async function inScope(work) {
  const endings = [];
  try {
    await work({ after: (end) => endings.push(end) });
  } finally {
    await Promise.all(endings.map((end) => end()));
  }
}

/** `arrange` starts the servers, and gives the addresses that the screens use if those are not the servers' own. */
const measureBoth = (title, arrange) =>
  inScope(async (scope) => {
    const servers = [];
    const serve = async (location, settings?) => {
      const server = await spawnServer(environmentFor(location, settings));
      servers.push(server.url);
      scope.after(() => server.stop());
      return server.url;
    };
    const urls = (await arrange(serve, scope)) ?? servers;
    const account = await accountAt(servers[0]);
    heading(title);
    await measure('200 in one room', account, urls, 1, 200);
    await measure('30 rooms of 30', account, urls, 30, 30);
  });

async function behindApache(scope, url) {
  const ports = await startApache(scope, url, true, `IncludeOptional ${DEBIAN_LIMITS}`);
  return `https://127.0.0.1:${ports.https}`;
}

export const roomRows = () =>
  measureBoth('Races on SQLite', async (serve) => void (await serve(await emptyLocation())));

export async function roomRowsThroughApache() {
  if (!apache) return console.log('\nSkipping Apache, which is not installed.');
  await measureBoth('Races through Apache, over TLS', async (serve, scope) => {
    const url = await serve(await emptyLocation(), { TRUST_PROXY: '1' });
    return [await behindApache(scope, url)];
  });
  await inScope((scope) => streamRows((url) => behindApache(scope, url)));
}

export async function roomRowsOnTwoServers() {
  const postgres = await startPostgres({ isDurable: true });
  if (!postgres) return console.log('\nSkipping PostgreSQL, which is not installed.');
  await measureBoth('Races over two servers on PostgreSQL', async (serve) => {
    const location = { ...(await emptyLocation()), databaseUrl: postgres.url };
    await Promise.all([serve(location), serve(location)]);
  }).finally(postgres.remove);
}
