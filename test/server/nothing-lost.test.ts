import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { describe, test } from 'node:test';
import { emptyLocation, engines } from '../support/arcade.js';
import { Client, registeredClient } from '../support/client.js';
import { LUCKY_START, perfectPairs } from '../support/pairs-moves.js';
import { startServer } from '../support/server-process.js';

const times = (length, work) => Promise.all(Array.from({ length }, (_, index) => work(index)));
const gamesOf = async (client) => (await client.get('/api/me/data')).data.games;

for (const [engine, options] of engines()) {
  describe(`nothing lost on ${engine}`, options, () => {
    /** PostgreSQL servers start together, so that they race to migrate. */
    async function twoServers(t) {
      const location = await emptyLocation(engine);
      if (engine === 'PostgreSQL')
        return (await times(2, () => startServer(t, location))).map(({ url }) => url);
      return [(await startServer(t, location)).url, (await startServer(t, location)).url];
    }

    test('500 simultaneous submissions are all kept', async (t) => {
      const { url } = await startServer(t, await emptyLocation(engine));
      const games = await times(500, async (index) => {
        const client = await registeredClient(url, `Player ${index}`);
        const round = await client.startRound();
        return { client, round, moves: perfectPairs(round.seed, LUCKY_START) };
      });
      const answers = await Promise.all(games.map(({ client, round, moves }) => client.submit(round, moves)));
      assert.deepEqual(
        answers.map(({ data }) => data.rank).sort((a, b) => a - b),
        games.map((_, index) => index + 1),
      );
      assert.equal((await new Client(url).board('board=pairs-level-2')).total, 500);
    });

    test('one round posted 20 times at once across two servers is one record', async (t) => {
      const urls = await twoServers(t);
      const player = await registeredClient(urls[0], 'Ada');
      assert.equal((await player.copy(urls[1]).board()).total, 0);
      const round = await player.startRound();
      const answers = await times(20, (index) =>
        player.copy(urls[index % 2]).submit(round, perfectPairs(round.seed, LUCKY_START)),
      );
      assert.deepEqual(
        new Set(answers.map(({ status, text }) => `${status} ${text}`)),
        new Set([`200 ${answers[0].text}`]),
      );
      assert.equal((await gamesOf(player)).length, 1);
      for (const url of urls) assert.equal((await player.copy(url).board()).me.score, 1592);
    });

    test('twenty simultaneous claims of a name have one winner', async (t) => {
      const urls = await twoServers(t);
      const answers = await times(20, (index) =>
        new Client(urls[index % 2]).register(index % 3 ? 'Max' : 'MAX'),
      );
      assert.deepEqual(answers.map(({ status }) => status).sort(), [303, ...Array(19).fill(409)]);
    });

    test('after kill -9 under load, ten times over, every acknowledged score is there', async (t) => {
      const location = await emptyLocation(engine);
      let server = await startServer(t, location);
      const players = await times(8, (index) => registeredClient(server.url, `Player ${index}`));
      const acknowledged = [];
      for (let kill = 1; kill <= 10; kill++) {
        const killAt = acknowledged.length + 10 + kill;
        const playUntilKilled = async (player) => {
          for (;;) {
            const { status, data } = await player.playPairs(LUCKY_START);
            if (status === 200 && acknowledged.push(data.id) === killAt) await server.stop('SIGKILL');
          }
        };
        await Promise.allSettled(players.map((player) => playUntilKilled(player.copy(server.url))));
        assert.ok(acknowledged.length >= killAt);
        server = await startServer(t, location);
      }
      const kept = (await Promise.all(players.map((player) => gamesOf(player.copy(server.url)))))
        .flat()
        .map(({ id }) => id);
      assert.equal(new Set(acknowledged).size, acknowledged.length);
      assert.deepEqual(
        acknowledged.filter((id) => !kept.includes(id)),
        [],
      );
      assert.equal((await new Client(server.url).board()).total, 8);
    });

    test('SIGTERM finishes the request in flight', async (t) => {
      const server = await startServer(t, await emptyLocation(engine));
      const player = await registeredClient(server.url, 'Ada');
      const round = await player.startRound();
      const headers = {
        cookie: player.jar.getCookieStringSync(server.url),
        'content-type': 'application/json',
        expect: '100-continue',
      };
      const inFlight = request(`${server.url}/leaderboard.php`, { method: 'POST', headers });
      inFlight.flushHeaders();
      await once(inFlight, 'continue');
      const exitCode = server.stop('SIGTERM');
      while (await new Client(server.url).get('/healthz').catch(() => undefined));
      inFlight.end(JSON.stringify({ round: round.id, moves: perfectPairs(round.seed, LUCKY_START) }));
      const [response] = await once(inFlight, 'response');
      assert.deepEqual([response.resume().statusCode, await exitCode], [200, 0]);
    });
  });
}
