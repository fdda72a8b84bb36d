import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { LIMITS, SECOND } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { runCommand } from '../support/server-process.js';

async function moderated(t, options) {
  const arcade = await startArcade(t, options);
  const moderator = await arcade.player('Mo');
  await arcade.store.players.setModerator(1, 1);
  const list = async (query) => (await moderator.get(`/api/moderation/cases?list=${query}`)).data;
  return {
    arcade,
    moderator,
    list,
    listed: async (query) => (await list(query)).cases.map(({ name }) => name),
    act: async (action, ids, rest?) =>
      (await moderator.post('/api/moderation/actions', { json: { action, ids, ...rest } })).data,
    undo: async ({ id }) => (await moderator.post(`/api/moderation/log/${id}/undo`)).data,
    /** As everyone sees it a second later. */
    async board(query?) {
      arcade.advance(SECOND);
      return (await arcade.guest().board(query)).rows.map(({ name, score }) => `${name} ${score}`);
    },
  };
}

test('only a moderator’s session gets in, from the next request on', async (t) => {
  const arcade = await startArcade(t);
  const ada = await arcade.player('Ada');
  await ada.playPairs();
  const statuses = async (client) => [
    (await client.post('/api/moderation/actions', { json: { action: 'void', ids: [1] } })).status,
    (await client.post('/api/moderation/log/1/undo')).status,
    (await client.get('/api/moderation/cases?list=held')).status,
    (await client.get('/api/moderation/log')).status,
  ];
  assert.deepEqual(await statuses(arcade.guest()), [401, 401, 401, 401]);
  assert.deepEqual(await statuses(ada), [403, 403, 403, 403]);
  assert.equal((await arcade.guest().board()).total, 1);

  assert.equal(
    (await runCommand(arcade.location, ['moderator', 'add', 'ADA'])).stdout,
    'Ada is a moderator.\n',
  );
  assert.deepEqual(await statuses(ada), [200, 200, 200, 200]);
  assert.equal((await ada.get('/api/me')).data.isModerator, true);
  await runCommand(arcade.location, ['moderator', 'remove', 'ada']);
  assert.deepEqual(await statuses(ada), [403, 403, 403, 403]);
  assert.match((await runCommand(arcade.location, ['moderator', 'ada'])).stderr, /moderator add\|remove/);
});

for (const [engine, options] of engines()) {
  describe(`moderation on ${engine}`, options, () => {
    test('a held game is kept, is seen by few, and takes its place in time when released', async (t) => {
      const { arcade, moderator, list, act, undo, board } = await moderated(t, { engine, limits: LIMITS });
      const [bot, twin] = [await arcade.player('Bot'), await arcade.player('Twin')];
      const round = await bot.startRound();
      const { data: receipt } = await bot.submit(round, perfectPairs(round.seed));
      assert.deepEqual([receipt.score, receipt.rank, receipt.held.reason], [9000, null, 'pace']);
      assert.deepEqual((await bot.submit(round, perfectPairs(round.seed))).data, receipt);
      const second = (await twin.playPairs()).data;
      assert.deepEqual(await board(), []);
      const replays = [bot, moderator, twin, arcade.guest()].map((each) =>
        each.get(`/api/games/${receipt.id}`),
      );
      assert.deepEqual(
        (await Promise.all(replays)).map(({ status }) => status),
        [200, 200, 404, 404],
      );

      const first = await list('held&limit=1');
      assert.deepEqual([first.cases[0].game.state, first.waiting], ['held', { held: 2, names: 0, top: 0 }]);
      assert.equal((await list(`held&after=${first.next}`)).cases[0].name, 'Twin');

      await act('release', [second.id]);
      const release = await act('release', [receipt.id, 999]);
      assert.deepEqual([release.ids, release.names, release.moderator], [[receipt.id], ['Bot'], 'Mo']);
      for (const period of ['all', 'day', 'week'])
        assert.deepEqual(await board(`period=${period}`), ['Bot 9000', 'Twin 9000']);
      assert.equal((await undo(release)).undone.moderator, 'Mo');
      assert.deepEqual([await board(), (await list('held')).waiting.held], [['Twin 9000'], 1]);
    });

    test('voiding a game restores the next best, on every board', async (t) => {
      const { arcade, moderator, listed, act, undo, board } = await moderated(t, { engine });
      const ada = await arcade.player('Ada');
      await ada.playPairs({ levels: 1 });
      const best = (await ada.playPairs({ levels: 2 })).data;
      await ada.playPairs({ levels: 1 });
      assert.deepEqual(await listed('top'), ['Ada', 'Ada']);
      const boards = async () => [
        await board(),
        await board('period=day'),
        await board('board=pairs-level-2'),
      ];

      const voided = await act('void', [best.id]);
      assert.deepEqual(await boards(), [['Ada 600'], ['Ada 600'], []]);
      assert.equal((await ada.board()).me.gameId, 1);
      assert.equal((await ada.get('/api/me/statistics')).data[0].recent.length, 2);
      await undo(voided);
      assert.deepEqual(await boards(), [['Ada 1600'], ['Ada 1600'], ['Ada 1000']]);

      // Neither undoing again, nor undoing what has been overruled, changes anything.
      const release = await act('release', [best.id]);
      await act('void', [best.id]);
      await undo(voided);
      await undo(release);
      assert.deepEqual(await board(), ['Ada 600']);
      const { entries } = (await moderator.get('/api/moderation/log')).data;
      assert.deepEqual(
        entries.map(({ action }) => action),
        ['void', 'release', 'void'],
      );
    });

    test('names are reported, flagged, renamed and kept off the boards', async (t) => {
      const { arcade, list, listed, act, undo, board } = await moderated(t, { engine });
      const [ada, max] = [await arcade.player('Ada'), await arcade.player('Max')];
      await arcade.player('Fuck');
      const gameId = (await max.playPairs({ levels: 1 })).data.id;
      const report = async (client) => (await client.post('/api/reports', { json: { gameId } })).status;
      assert.deepEqual([await report(arcade.guest()), await report(ada), await report(ada)], [401, 204, 204]);
      await max.register('Dodger');
      const [reported, flagged] = (await list('names')).cases;
      assert.deepEqual([reported.name, reported.reports, reported.game.id], ['Dodger', 1, gameId]);
      assert.deepEqual([flagged.isFlagged, flagged.game], [true, null]);

      assert.equal((await act('rename', [reported.playerId], { name: 'ADA' })).error.code, 'name-taken');
      const renamed = await act('rename', [reported.playerId, flagged.playerId]);
      assert.match((await board())[0], /^[\d-]+ 600$/);
      assert.deepEqual(await listed('names'), []);
      await undo(renamed);
      assert.deepEqual([await board(), await listed('names')], [['Dodger 600'], ['Dodger', 'Fuck']]);

      await act('ban', [reported.playerId]);
      assert.equal((await max.playPairs({ levels: 2 })).data.held.reason, 'banned');
      assert.deepEqual([await board(), await listed('top'), await listed('names')], [[], [], ['Fuck']]);
      assert.deepEqual(await listed(`player&of=%23${reported.playerId}`), ['Dodger', 'Dodger']);
      await act('unban', [reported.playerId]);
      assert.deepEqual([await board(), await listed('board&of=pairs')], [['Dodger 1600'], ['Dodger']]);
    });

    test('500 players leave the boards in one action, and come back in their order', async (t) => {
      const { arcade, list, act, undo, board } = await moderated(t, { engine });
      const saves = [];
      for (let index = 0; index < 500; index++) {
        const name = `Bot ${index}`;
        const { id } = await arcade.store.players.create({ name, key: name, avatar: 'v1-red-round-grin' }, 0);
        const game = { game: 'pairs', board: 'pairs', score: 9000, scores: [['pairs', 9000, -9000, 1]] };
        const rest = { details: 'null', recording: '{}', playedAt: arcade.services.now(), counted: true };
        saves.push(arcade.store.games.save({ round: name, playerId: id, ...game, ...rest }));
      }
      await Promise.all(saves);
      await (await arcade.player('Ada')).playPairs({ levels: 1 });
      const before = await board();
      const ids = (await list('board&of=pairs&limit=500')).cases.map(({ playerId }) => playerId);
      const ban = await act('ban', ids);
      assert.deepEqual([await board(), await board('period=week')], [['Ada 600'], ['Ada 600']]);
      await undo(ban);
      assert.deepEqual([await board(), (await arcade.guest().board()).total], [before, 501]);
      assert.equal((await act('ban', [...ids, 1])).error.code, 'malformed-request');
    });

    test('a command holds the games stored before, but not one that a moderator has released', async (t) => {
      const { arcade, listed, act, board } = await moderated(t, { engine });
      await (await arcade.player('Bot')).playPairs();
      await act('release', [(await (await arcade.player('Ada')).playPairs()).data.id]);
      assert.match((await runCommand(arcade.location, ['judge'])).stdout, /^Games newly held: 1\./);
      assert.deepEqual([await board(), await listed('held')], [['Ada 9000'], ['Bot']]);
    });
  });
}
