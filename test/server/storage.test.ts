// What is stored is bounded, for an account and in all, and lessons go on at either limit.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { DECK_STORAGE, MEGABYTE, ROOM_LIMITS } from '../../server/limits.js';
import { engines, startArcade } from '../support/arcade.js';
import { playCards } from '../support/card-players.js';
import { databaseOf } from '../support/database.js';
import { gameModule, stopAt } from '../support/extra-games.js';
import { LARGEST_DECK, lessonAt, many } from '../support/floods.js';
import { sound, upload } from '../support/media.js';
import { accountAt, makeRoom } from '../support/rooms.js';

const extraGames = [gameModule()];
const usageOf = async (account) => (await account.get('/api/decks')).data;
const words = (length) => Array.from({ length }, (_, index) => [`mot ${index}`, `word ${index}`]);

for (const [engine, options] of engines()) {
  describe(`storage on ${engine}`, options, () => {
    test('uploads from many accounts at once stay within the total, which leaves space for lessons', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames, limits: { storageBytes: MEGABYTE } });
      const { host, teacher } = await lessonAt(arcade.url);
      const accounts = await many(3, (index) => accountAt(arcade.url, `Uploader ${index}`));
      const replies = await many(18, (index) => upload(accounts[index % 3], sound(100_000, index)));
      assert.equal(replies.filter(({ status }) => status === 200).length, 9);
      assert.deepEqual(replies.find(({ code }) => code).data.error, {
        code: 'storage-full',
        message: 'The arcade has no space left in its 1 MB. Please tell whoever runs it.',
      });
      const deck = words(1000).map((entry) => [...entry, `${entry[0]} again, and at length`]);
      for (const path of ['/api/decks', '/api/rooms']) {
        const json = { title: 'A', deck, ...(path === '/api/rooms' && { game: 'pairs' }) };
        assert.equal((await teacher.post(path, { json })).code, 'storage-full', path);
      }
      await makeRoom(teacher, { game: 'stop' });
      assert.equal((await (await host.join('Ada')).score(1)).status, 200);

      for (const account of accounts) await account.request('DELETE', '/api/media');
      assert.equal((await teacher.post('/api/decks', { json: { deck } })).status, 200);
    });

    test('rooms’ members and games stop at the total too, and a game that was kept keeps its receipt', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames, limits: { storageBytes: 3000 } });
      const owner = await makeRoom(await accountAt(arcade.url), { game: 'stop' });
      const ada = await owner.join('Ada');
      const rounds = await many(4, () => ada.round());
      const codes = [];
      for (const round of [...rounds, rounds[0]]) codes.push((await ada.submit(round, stopAt(1))).code);
      assert.deepEqual(codes, [undefined, undefined, undefined, 'storage-full', undefined]);
      assert.equal((await owner.stranger.post('/members', { name: 'Bo' })).code, 'storage-full');
      await owner.request('DELETE', '/host/games');
      assert.equal((await ada.submit(rounds[3], stopAt(1))).status, 200);
    });

    test('rooms’ games count in their owner’s quota, and past it only a member who has stored much is refused', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames, limits: { assuredBytes: 1000 } });
      const owner = await makeRoom(await accountAt(arcade.url), { game: 'stop' });
      const [pest, ada] = [await owner.join('Pest'), await owner.join('Ada')];
      for (const points of [1, 2, 3]) await pest.score(points);
      const { usedBytes } = await usageOf(owner.client);
      assert.ok(usedBytes > 1500);
      const db = await databaseOf(t, arcade);
      await sql`update members set bytes = ${DECK_STORAGE.quotaBytes} where player_id = ${pest.id}`.execute(
        db,
      );
      assert.match((await pest.score(4)).data.error.message, /owner has used all of their 100 MB/);
      assert.equal((await upload(owner.client, sound())).code, 'over-quota');
      assert.equal((await ada.score(1)).status, 200);
      await sql`update members set bytes = bytes * 2 where player_id = ${pest.id}`.execute(db);
      assert.equal((await (await owner.join('Bo')).score(1)).code, 'over-quota');
      await owner.request('DELETE', `/host/members/${pest.id}`);
      assert.equal((await upload(owner.client, sound())).status, 200);
    });

    test('media that no deck names can be freed, and a banned account stores nothing', async (t) => {
      const arcade = await startArcade(t, { engine });
      const ada = await accountAt(arcade.url, 'Ada');
      const [named, unused] = [
        (await upload(ada, sound(100, 1))).data,
        (await upload(ada, sound(200, 2))).data,
      ];
      await ada.post('/api/decks', { json: { deck: ['a', { audio: named.url, description: 'b' }] } });
      assert.equal((await usageOf(ada)).unusedBytes, unused.bytes);
      assert.equal((await ada.request('DELETE', '/api/media')).status, 204);
      assert.deepEqual([(await ada.get(named.url)).status, (await ada.get(unused.url)).status], [200, 404]);

      await arcade.store.players.setModerator(1, 1);
      await ada.post('/api/moderation/actions', { json: { action: 'ban', ids: [1] } });
      assert.equal((await usageOf(ada)).standing, 'banned');
      for (const path of ['media', 'decks', 'rooms'])
        assert.match(
          (await ada.post(`/api/${path}`, { json: {} })).data.error.message,
          /moderator has stopped/,
        );
    });

    test('a room that is refused leaves no deck', async (t) => {
      const account = await accountAt((await startArcade(t, { engine })).url);
      await many(ROOM_LIMITS.rooms, () => makeRoom(account, { game: 'simon' }));
      const { data } = await account.post('/api/rooms', {
        json: { title: 'A', game: 'pairs', deck: words(8) },
      });
      assert.match(data.error.message, /An account can have 100 rooms/);
      assert.deepEqual((await usageOf(account)).decks, []);
    });
  });
}

test('a room plays any deck within the limits, to its end', async (t) => {
  const arcade = await startArcade(t);
  const account = await accountAt(arcade.url);
  for (const deck of [words(321), words(1000), LARGEST_DECK]) {
    await makeRoom(account, {
      game: 'match-up',
      deck: deck.map((entry) => entry.faces?.slice(0, 2) ?? entry),
    });
    const ada = await (await makeRoom(account, { game: 'pairs', deck })).join('Ada');
    const round = await ada.round();
    const moves = playCards(pairsRules, round.seed, round.options, { peekRate: () => 1 });
    arcade.advance(moves.at(-1).t);
    const { data, text } = await ada.submit(round, moves);
    assert.equal(data.details?.levels.length, round.options.levels.length, text);
  }
});
