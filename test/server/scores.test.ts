import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DAY } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';

for (const [engine, options] of engines()) {
  describe(`scores on ${engine}`, options, () => {
    async function begin(t) {
      const arcade = await startArcade(t, { engine });
      const player = await arcade.player('Ada');
      return { arcade, player, round: await player.startRound() };
    }

    test('the server works the score out, and keeps the game with its recording', async (t) => {
      const { arcade, player, round } = await begin(t);
      const moves = perfectPairs(round.seed, { levels: 2, msPerSet: 1000 });
      arcade.advance(8000);
      const { data } = await player.submit(round, moves);
      assert.deepEqual([data.score, data.rank], [8 * 195, 1]);
      assert.deepEqual(data.details.levels, [
        { points: 585, attempts: 3, milliseconds: 3000 },
        { points: 975, attempts: 5, milliseconds: 5000 },
      ]);
      const bests = { pairs: 1560, 'pairs-level-1': 585, 'pairs-level-2': 975 };
      const row = {
        rank: 1,
        name: 'Ada',
        avatar: 'v1-yellow-round-smile',
        score: 1560,
        gameId: data.id,
        bests,
      };
      assert.deepEqual(await player.board(), { board: 'pairs', total: 1, rows: [row], next: null, me: row });
      assert.deepEqual((await player.startRound()).bests, bests);
      const { recording } = (await arcade.guest().get(`/api/games/${data.id}`)).data;
      assert.deepEqual(recording, {
        version: 1,
        game: 'pairs',
        rules: 1,
        options: {},
        seed: round.seed,
        moves,
      });
    });

    test('each refusal has its own code, and leaves the round unspent', async (t) => {
      const { arcade, player, round } = await begin(t);
      const moves = perfectPairs(round.seed);
      const stranger = await arcade.player('Eve');
      await stranger.startRound();
      const [version, body, signature] = round.id.split('.');
      const reseeded = Buffer.from(
        Buffer.from(body, 'base64url').toString().replace(round.seed, 'mine'),
      ).toString('base64url');
      assert.equal((await player.submit({ id: 'nonsense' }, moves)).code, 'unknown-round');
      assert.equal(
        (await player.submit({ id: [version, reseeded, signature].join('.') }, perfectPairs('mine'))).code,
        'unknown-round',
      );
      assert.equal((await stranger.submit(round, moves)).code, 'foreign-round');
      assert.equal((await player.submit(round, [moves[0], moves[0]])).code, 'illegal-move');
      assert.equal((await player.submit(round, moves.slice(0, -1))).code, 'unfinished-game');
      assert.equal(
        (await player.post('/leaderboard.php', { json: { round: round.id, moves, score: 1e6 } })).code,
        'malformed-request',
      );
      assert.equal((await player.board()).total, 0);
      assert.equal((await player.submit(round, moves)).data.score, 9000);
    });

    test('play time may pass the time elapsed by 2 s and 1%', async (t) => {
      const { arcade, player, round } = await begin(t);
      arcade.advance(50_000);
      assert.equal((await player.submit(round, [{ t: 52_501, type: 'end' }])).code, 'too-much-play-time');
      assert.deepEqual((await player.submit(round, [{ t: 52_500, type: 'end' }])).data.rank, null);
    });

    test('a round is good for 7 days', async (t) => {
      const { arcade, player, round } = await begin(t);
      const late = await player.startRound();
      arcade.advance(7 * DAY);
      assert.equal((await player.submit(round, perfectPairs(round.seed))).status, 200);
      arcade.advance(1);
      assert.equal((await player.submit(late, perfectPairs(late.seed))).code, 'expired-round');
    });

    test('posting a round again gives the same answer, whatever has happened since', async (t) => {
      const { arcade, player, round } = await begin(t);
      const first = await player.submit(round, perfectPairs(round.seed, { levels: 1 }));
      await (await arcade.player('Max')).playPairs();
      assert.equal((await player.submit(round, perfectPairs(round.seed))).text, first.text);
      arcade.advance(8 * DAY);
      assert.equal((await player.submit(round, [])).text, first.text);
      assert.equal((await player.get('/api/me/data')).data.games.length, 1);
    });

    test("a guest's round waits for them to register, and then counts as played", async (t) => {
      const guest = (await startArcade(t, { engine })).guest();
      const round = await guest.startRound();
      const refused = await guest.submit(round, perfectPairs(round.seed));
      assert.deepEqual([refused.status, refused.code], [401, 'not-registered']);
      await guest.register('Ada');
      assert.equal((await guest.submit(round, perfectPairs(round.seed))).data.rank, 1);
      assert.equal((await guest.get('/api/me/statistics')).data[0].played, 1);
    });

    test('the first to reach a score stays first, and a worse game changes nothing', async (t) => {
      const { arcade, player } = await begin(t);
      const second = await arcade.player('Max');
      for (const [client, levels] of [
        [player, 2],
        [second, 2],
        [player, 2],
        [player, 1],
        [second, 2],
      ])
        await client.playPairs({ levels });
      assert.deepEqual(
        (await player.board()).rows.map(({ name, score }) => [name, score]),
        [
          ['Ada', 1600],
          ['Max', 1600],
        ],
      );
      assert.equal((await second.playPairs({ levels: 3 })).data.rank, 1);
      assert.deepEqual(
        (await player.board('board=pairs-level-1')).rows.map(({ name }) => name),
        ['Ada', 'Max'],
      );
    });

    test('pages follow on, and my row is there even when it is off the page', async (t) => {
      const { arcade, player } = await begin(t);
      await player.playPairs({ levels: 1 });
      for (const levels of [2, 3, 4]) await (await arcade.player(`L${levels}`)).playPairs({ levels });
      const first = await player.board('limit=2');
      const second = await arcade.guest().board(`limit=2&after=${first.next}`);
      assert.deepEqual(
        [...first.rows, ...second.rows].map(({ rank, name }) => `${rank} ${name}`),
        ['1 L4', '2 L3', '3 L2', '4 Ada'],
      );
      assert.deepEqual([first.total, first.me.rank, second.next, second.me], [4, 4, null, null]);
    });

    test("a removed player's rounds cannot be posted again", async (t) => {
      const { player, round } = await begin(t);
      await player.submit(round, perfectPairs(round.seed));
      await player.request('DELETE', '/api/me');
      await player.register('Ada');
      assert.equal((await player.submit(round, perfectPairs(round.seed))).code, 'unknown-round');
    });

    test('two first rounds asked for at once both belong to the browser, with or without a page first', async (t) => {
      const arcade = await startArcade(t, { engine });
      const [visitor, script] = [arcade.guest(), arcade.guest()];
      await visitor.get('/pairs.php');
      for (const [name, guest] of Object.entries({ visitor, script })) {
        const rounds = await Promise.all([guest.startRound(), guest.startRound()]);
        await guest.register(name);
        for (const round of rounds)
          assert.equal((await guest.submit(round, perfectPairs(round.seed))).status, 200);
      }
    });

    test('only ranked games of known rules get a round', async (t) => {
      const { player } = await begin(t);
      assert.equal((await player.startRound('chess')).error.code, 'unknown-game');
      assert.equal(
        (await player.post('/api/rounds', { json: { game: 'pairs', rules: 99, options: {} } })).code,
        'unknown-game',
      );
      assert.equal((await player.startRound('pairs', { practice: true })).error.code, 'invalid-options');
    });
  });
}
