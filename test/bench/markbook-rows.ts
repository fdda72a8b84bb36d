// A term's markbook, and one ten times its size, as the owner's browser asks the real server for them.
import assert from 'node:assert/strict';
import { createRandom } from '../../components/rules/random.js';
import { scopeOf } from '../../server/store/rooms/contents.js';
import { openStore } from '../../server/store/store.js';
import { emptyLocation } from '../support/arcade.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { environmentFor, spawnServer } from '../support/server-process.js';
import { fetchRaw } from './load.js';
import { heading, inTurns, row } from './report.js';

const TERM = { members: 30, activities: 40, games: 5000 };
const TEN_TIMES = { members: 300, activities: 40, games: 50_000 };
const GAMES_AT_A_TIME = 512;
const TURNS = 9;
/** About as long as one of twenty typed answers. */
const RECORDING = JSON.stringify({ moves: Array(40).fill({ t: 12_345, type: 'type', text: 'an answer' }) });

/** The games go in through the store, as verified ones do: playing them all would take minutes. */
async function fill(account, store, size) {
  const owner = await makeRoom(account, { game: 'simon' });
  for (let count = 1; count < size.activities; count++)
    await owner.addActivity({ game: 'simon', dueAt: Date.now() });
  const names = Array.from({ length: size.members }, (_, index) => `Pupil ${index}`);
  const { members } = (await owner.post('/host/members', { names })).data;
  const random = createRandom('markbook');
  function save(index) {
    const [activity, score] = [
      1 + Math.floor((index / size.games) * size.activities),
      1 + random.below(1000),
    ];
    return store.games.save({
      ...{
        round: `${owner.code} ${index}`,
        playerId: random.pick(members).id,
        playedAt: Date.now(),
        counted: true,
      },
      ...{ game: 'simon', board: 'simon', score, scores: [['simon', score, -score, 0]] },
      ...{ details: 'null', recording: RECORDING, room: scopeOf({ room: owner.code, id: activity }) },
      result: {
        room: owner.code,
        activity,
        deckRevision: null,
        isWhole: true,
        isQuit: false,
        mark: score / 1000,
      },
    });
  }
  for (let done = 0; done < size.games; done += GAMES_AT_A_TIME)
    await Promise.all(
      Array.from({ length: Math.min(GAMES_AT_A_TIME, size.games - done) }, (_, index) => save(done + index)),
    );
  const cells = (await owner.read('/markbook')).members.flatMap((member) => member.cells);
  assert.equal(
    cells.reduce((sum, { finished }) => sum + finished, 0),
    size.games,
  );
  return `${account.url}/api/rooms/${owner.code}`;
}

export async function markbookRows(engine) {
  const location = await emptyLocation(engine);
  const server = await spawnServer(environmentFor(location));
  const store = await openStore(location, { dates: { timeZone: 'UTC', now: Date.now() } });
  try {
    const account = await accountAt(server.url);
    const rooms = [await fill(account, store, TERM), await fill(account, store, TEN_TIMES)];
    const headers = { cookie: account.jar.getCookieStringSync(account.url) };
    const time = (url) => async () => {
      const began = performance.now();
      await fetchRaw(url, { headers });
      return performance.now() - began;
    };
    heading(`The markbook on ${engine}`);
    for (const [work, path, atMost] of [
      ['The markbook', '/markbook', 300],
      ['Its download', '/markbook.csv', 300],
      ['The host’s poll', '/host?members=0'],
    ]) {
      const [usual, large] = await inTurns(TURNS, ...rooms.map((room) => time(room + path)));
      row(`${work}: 30 members, 40 activities, 5,000 games`, { value: usual, unit: ' ms', atMost });
      row(`${work}: ten times the members and the games`, {
        value: large,
        baseline: usual,
        unit: ' ms',
        atMost: 10,
      });
    }
  } finally {
    await Promise.all([store.close(), server.stop()]);
  }
}
