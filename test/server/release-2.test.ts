// An arcade as release 2 left it, and the answers that release 2 gave about it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { connectToPostgres } from '../../server/store/postgres.js';
import { connectToSqlite, sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { asReleased, readFixture, releasedLocation } from '../support/releases.js';
import { InRoom } from '../support/rooms.js';
import { runCommand } from '../support/server-process.js';

const stored = readFixture(2, 'server.json');

/** These follow from the clock, the settings and the way to count, and are not stored. */
const NOT_STORED = ['limits', 'now', 'pollMs', 'usedBytes'];

function expectSame(reply, released, path) {
  const expected = Object.fromEntries(Object.entries(released).filter(([key]) => !NOT_STORED.includes(key)));
  assert.deepEqual(asReleased(reply, expected), expected, path);
}

async function open(t, location) {
  const arcade = await startArcade(t, { location, started: stored.now });
  function browserOf(name) {
    const client = arcade.guest();
    for (const cookie of stored.cookies[name]) client.jar.setCookieSync(cookie, arcade.url);
    return client;
  }
  const memberOf = (room, name) =>
    new InRoom(arcade.guest(), stored.rooms[room].code, stored.rooms[room].tokens[name]);
  return { arcade, browserOf, memberOf };
}

async function expectReleasedReplies({ browserOf, memberOf }) {
  for (const [name, replies] of Object.entries(stored.replies))
    // Release 2 counted blind guesses among the words that were missed.
    for (const [path, reply] of Object.entries(replies).filter(([each]) => !each.endsWith('/missed')))
      expectSame((await browserOf(name).get(path)).data, reply, path);
  for (const [room, replies] of Object.entries(stored.memberReplies))
    for (const [path, reply] of Object.entries(replies))
      expectSame(await memberOf(room, 'Ben').read(path), reply, `${room} ${path}`);
}

for (const [engine, options] of engines()) {
  describe(`release 2 on ${engine}`, options, () => {
    test('its cookies and tokens read the same scores, moderation, decks, rooms and races', async (t) => {
      const opened = await open(t, await releasedLocation(2, engine));
      await expectReleasedReplies(opened);
      assert.match((await opened.browserOf('Zoë').get('/')).text, /data-name="Zoë"/);
      for (const [name, path] of Object.entries(stored.media)) {
        const { status, headers } = await opened.arcade.guest().get(path);
        const kind = name.endsWith('.jpeg') ? 'image' : 'audio';
        assert.deepEqual([status, headers.get('content-type').split('/')[0]], [200, kind], name);
      }
    });

    test('its passwords, unspent rounds, locks and moderation log go on working', async (t) => {
      const { arcade, browserOf, memberOf } = await open(t, await releasedLocation(2, engine));
      assert.equal((await arcade.guest().logIn('zoë', stored.password)).status, 200);
      const { data } = await browserOf('Zoë').post('/leaderboard.php', { json: stored.waiting });
      assert.deepEqual([data.score, data.rank], [1592, 1]);
      assert.equal((await memberOf('open', 'Ben').post('/games', stored.roomWaiting)).status, 200);

      const join = (room) => memberOf(room, 'Ben').stranger.post('/members', { name: 'Di' });
      assert.equal((await join('open')).data.name, 'Di');
      assert.equal((await join('locked')).code, 'room-locked');
      assert.equal((await join('closed')).code, 'room-closed');
      const owner = new InRoom(browserOf('Teacher'), stored.rooms.closed.code);
      assert.equal((await owner.request('PATCH', '', { isClosed: false })).status, 403);

      for (const entry of [2, 1]) await browserOf('Mo').post(`/api/moderation/log/${entry}/undo`);
      arcade.advance(1000);
      assert.deepEqual(
        (await arcade.guest().board()).rows.map(({ name }) => name),
        ['Zoë', 'Rude One', 'Cheat', 'Max'],
      );
      const [{ message }] = await arcade.store.feedback.list();
      assert.equal(message, 'More raspberries');
    });

    test('its rooms have one activity, a markbook and passes, and keep every race that left a game', async (t) => {
      const location = await releasedLocation(2, engine);
      // As Race again and then leaving the podium left it.
      const db = location.databaseUrl
        ? connectToPostgres({ connectionString: location.databaseUrl }, { patient: true })
        : connectToSqlite(sqliteFile(location.dataDir));
      const { code } = stored.rooms.locked;
      await sql`update rooms set race = 2, race_seed = null, race_starts_at = null where code = ${code}`.execute(
        db,
      );
      await sql`delete from racers where room = ${code}`.execute(db);
      await db.destroy();

      const { browserOf } = await open(t, location);
      const owner = new InRoom(browserOf('Teacher'), code);
      const { members } = await owner.read('/markbook');
      assert.deepEqual(
        members.map(({ name, cells }) => [name, ...cells.map(({ status, score }) => `${status} ${score}`)]),
        [
          ['Ben', 'done 2077'],
          ['Cy', 'done 2041'],
        ],
      );
      const { races } = await owner.read('/host/races');
      assert.deepEqual(
        races.map(({ racers }) => racers.map(({ name, place }) => `${name} ${place}`)),
        [['Ben 1', 'Cy 2']],
      );
      const [{ id, pass }] = (await owner.read('/host/members')).members;
      const ben = await owner.comeBack(pass);
      assert.equal(await owner.addActivity({ game: 'simon' }), 2);
      assert.deepEqual([ben.id, (await ben.read('/leaderboard?activity=1')).me.score], [id, 2077]);
    });

    test('a room that dealt all of its deck deals the words that a correction adds', async (t) => {
      const { browserOf, memberOf } = await open(t, await releasedLocation(2, engine));
      const ben = memberOf('open', 'Ben');
      const { deck, deckId } = await ben.read();
      const json = { deck: [...deck, ['ours', 'bear'], ['cerf', 'deer']] };
      assert.equal((await browserOf('Teacher').request('PUT', `/api/decks/${deckId}`, { json })).status, 200);
      assert.deepEqual((await ben.round()).options.levels, [{ cards: 10, setSize: 2 }]);
      assert.equal((await ben.post('/games', stored.roomWaiting)).status, 200);
    });

    test('its backup restores', async (t) => {
      const location = await emptyLocation(engine);
      const backup = `${(await releasedLocation(2)).dataDir}/arcade.sqlite`;
      assert.equal((await runCommand(location, ['restore', backup])).code, 0);
      await expectReleasedReplies(await open(t, location));
    });
  });
}
