import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { createRandom } from '../../components/rules/random.js';
import { engines, startArcade } from '../support/arcade.js';
import { databaseOf } from '../support/database.js';

const PLAYERS = 4500;
const SCORES = 12_000;

for (const [engine, options] of engines()) {
  describe(`ranks on ${engine}`, options, () => {
    test('after thousands of scores with ties, worse retries and removals, all equals a plain sort', async (t) => {
      const arcade = await startArcade(t, { engine });
      const { store, guest } = arcade;
      const random = createRandom('ranks');
      const players = [];
      for (let index = 0; index < PLAYERS; index++) {
        players.push(
          await store.players.create({ name: `P${index}`, key: `p${index}`, avatar: 'v1-red-round-grin' }, 0),
        );
      }

      const bests = new Map();
      let saves = [];
      for (let order = 0; order < SCORES; order++) {
        const player = random.pick(players);
        // A third of all scores are one and the same, so that a single tie spans blocks.
        const score = random.below(3) ? 1 + random.below(60) : 55;
        const scores = [['pairs', score, -score, 1]];
        const rest = { details: 'null', recording: '{}', playedAt: 0, counted: true };
        saves.push(
          store.games.save({
            round: `r${order}`,
            playerId: player.id,
            game: 'pairs',
            board: 'pairs',
            score,
            scores,
            ...rest,
          }),
        );
        if (score > (bests.get(player)?.score ?? 0)) bests.set(player, { score, order });
        if (random.below(60)) continue;
        await Promise.all(saves);
        saves = [];
        const [removed] = players.splice(random.below(players.length), 1);
        await store.players.remove(removed.id);
        bests.delete(removed);
      }
      await Promise.all(saves);

      const sorted = [...bests].sort(([, a], [, b]) => b.score - a.score || a.order - b.order);
      const paged = [];
      for (let after = ''; after !== undefined;) {
        const { rows, next, total } = await guest().board(`limit=97${after}`);
        assert.equal(total, sorted.length);
        paged.push(...rows.map(({ rank, name, score }) => [rank, name, score]));
        after = next ? `&after=${next}` : undefined;
      }
      assert.ok(sorted.length > 3500);
      const blocks = await (
        await databaseOf(t, arcade)
      )
        .selectFrom('rank_blocks')
        .select('size')
        .where('board', '=', 'pairs')
        .execute();
      assert.ok(
        blocks.length > 15 && blocks.every(({ size }) => size < 500),
        'A small board has small blocks.',
      );
      assert.deepEqual(
        paged,
        sorted.map(([{ name }, { score }], index) => [index + 1, name, score]),
      );
      for (const [index, [{ id }]] of sorted.entries()) {
        assert.equal((await store.boards.entryOf(id, 'pairs')).rank, index + 1);
      }
    });
  });
}
