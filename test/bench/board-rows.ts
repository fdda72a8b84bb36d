import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { OWN_ROW_MS, REFRESH_MS, SharedBoard } from '../../components/client/shared-board.js';
import { openDatabase } from '../../server/store/open.js';
import { keptConnection } from './kept-connection.js';
import { fetchRaw, meanwhile, rate } from './load.js';
import { cookieOf, logIn, prepareSubmissions } from './players.js';
import { inTurns, median, percentile, row } from './report.js';
import { teach } from './servers.js';

const QUERY = { board: 'pairs', period: 'all', limit: 20 };
const TOP = `/api/leaderboard?${new URLSearchParams(QUERY)}`;
const READERS = 5000;
const TURN_SECONDS = 4;
const TURNS = 5;
/** Half of it is the readers' arrival. */
const OPEN_SECONDS = 30;
const SAMPLES = 300;

/** Submits the next game, and then looks at the board as its player would. */
const scorer = (url, games, onAcknowledged?) => async () => {
  const { body, headers } = games.pop();
  await fetchRaw(`${url}/leaderboard.php`, { body, headers });
  onAcknowledged?.();
  await fetchRaw(url + TOP, { headers });
};

async function polledBoard({ url }, bare) {
  const games = await prepareSubmissions(url, 50 * TURNS * (TURN_SECONDS + 2), 'Scorer');
  await teach(bare, '/same', 'text/plain', await fetchRaw(url + TOP));
  const [value, baseline] = await inTurns(
    TURNS,
    () => meanwhile(50, scorer(url, games), () => rate({ url: url + TOP, duration: TURN_SECONDS })),
    () => rate({ url: `${bare.url}/same`, duration: TURN_SECONDS }),
  );
  row('The board that open pages poll, with 50 scores a second', {
    value,
    baseline,
    unit: '/s',
    atLeast: 0.5,
  });
}

async function openBoards({ url }, readers) {
  const games = await prepareSubmissions(url, 30 * (OPEN_SECONDS + 10), 'Climber');
  await sleep(1000);
  const before = JSON.parse(await fetchRaw(url + TOP)).total;
  const [acknowledged, waits, delays] = [[], [], []];
  const end = performance.now() + OPEN_SECONDS * 1000;

  async function keepOpen({ name, cookie }, index) {
    let seen = Infinity;
    // They arrive evenly over the time between two reads of an own row, so that those are spread as they are in use.
    await sleep((OWN_ROW_MS * index) / READERS);
    const connection = keptConnection(url);
    const askWith = (cookies?) => async () => {
      const asked = performance.now();
      const reply = await connection.ask(TOP, cookies);
      waits.push(performance.now() - asked);
      return JSON.parse(reply);
    };
    const board = new SharedBoard({ shared: askWith(), own: askWith(cookie) }, name);
    while (performance.now() < end) {
      const { total, me } = await board.leaderboard(QUERY);
      const shown = total - before;
      assert.equal(me.name, name);
      // Each score is a new player's, so the total tells which have been seen.
      if (seen < Math.min(shown, acknowledged.length)) delays.push(performance.now() - acknowledged[seen]);
      seen = shown;
      await sleep(REFRESH_MS);
    }
    connection.close();
  }

  const score = scorer(url, games, () => acknowledged.push(performance.now()));
  await meanwhile(30, score, () => Promise.all(readers.map(keepOpen)));
  row('5,000 keep a board open, with 30 scores a second: p99', {
    value: percentile(waits, 0.99),
    unit: ' ms',
    atMost: 100,
  });
  row('Until each of them sees a new score, at worst', {
    value: percentile(delays, 1),
    unit: ' ms',
    atMost: 3000,
  });
}

export async function crowdRows(arcade, bare) {
  const ids = Array.from(
    { length: READERS },
    (_, index) => 1 + Math.floor((index * arcade.players) / READERS),
  );
  const clients = await logIn(arcade, ids);
  await polledBoard(arcade, bare);
  await openBoards(
    arcade,
    ids.map((id, index) => ({ name: `Player ${id}`, cookie: cookieOf(clients[index]) })),
  );
}

/** Players from the middle fifth of a board, each with a session and a cursor. No two are alike, so none is cached. */
async function midTable(arcade, board) {
  const db = await openDatabase(arcade.location, { patient: true });
  const stride = Math.floor(arcade.players / 5 / SAMPLES);
  const { rows } = await sql`select player_id, sort_key, game_id from bests where board = ${board}
    order by sort_key, game_id limit ${stride * SAMPLES} offset ${Math.floor(arcade.players * 0.4)}`.execute(
    db,
  );
  await db.destroy();
  const samples = rows.filter((_, index) => index % stride === 0);
  const clients = await logIn(
    arcade,
    samples.map(({ player_id }) => player_id),
  );
  return samples.map(({ sort_key, game_id }, index) => ({
    cookie: cookieOf(clients[index]),
    after: `1_${sort_key}_${game_id}`,
  }));
}

export async function scalingRows(large, small) {
  for (const board of ['pairs', 'crash']) {
    const samples = [await midTable(large, board), await midTable(small, board)];
    const path = `/api/leaderboard?board=${board}`;
    for (const [work, ask] of [
      ['My rank, mid-table', (url, { cookie }) => fetchRaw(url + path, { headers: { cookie } })],
      ['A page deep in the board', (url, { after }) => fetchRaw(`${url}${path}&after=${after}`)],
    ]) {
      const times = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [side, { url }] of [large, small].entries()) {
          const began = performance.now();
          const { rows, me } = JSON.parse(await ask(url, samples[side][sample]));
          times[side].push(performance.now() - began);
          assert.ok((me ?? rows[0]).rank > small.players / 3);
        }
      }
      const [value, baseline] = times.map(median);
      row(`${work}, \`${board}\``, { value, baseline, unit: ' ms', digits: 2, atMost: 2 });
    }
  }
}
