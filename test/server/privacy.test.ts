// What is private takes a token or a session, and what is deleted is gone.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { DatabaseSync } from '@photostructure/sqlite';
import { backUp } from '../../server/store/backups.js';
import { sqliteFile } from '../../server/store/sqlite.js';
import { anotherServer, engines, startArcade } from '../support/arcade.js';
import { databaseOf, everyRow } from '../support/database.js';
import { gameModule, playStop } from '../support/extra-games.js';
import { many } from '../support/floods.js';
import { sound, upload } from '../support/media.js';
import { releasedLocation } from '../support/releases.js';
import { accountAt, InRoom, makeRoom } from '../support/rooms.js';
import { scratchFolder } from '../support/scratch.js';

const extraGames = [gameModule()];
const SECRET = /secretive|hushhush/i;
const WORDS = Array.from({ length: 8 }, (_, index) => [`secretive ${index}`, `word ${index}`]);

const filesWithSecret = (folder) =>
  readdirSync(folder).filter((file) => SECRET.test(readFileSync(join(folder, file), 'latin1')));

async function moderatorOf(arcade, name = 'Mod') {
  const moderator = await arcade.player(name);
  await arcade.store.players.setModerator((await arcade.store.players.find({ name })).id, 1);
  return moderator;
}

test('a locked or closed room shows its names to its members and owner alone', async (t) => {
  const arcade = await startArcade(t, { extraGames });
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'stop' });
  const ada = await owner.join('Secretive');
  const { id } = (await ada.score(1)).data;
  const outsider = await (await makeRoom(owner.client, { game: 'stop' })).join('Bo');
  const others = [
    owner.stranger,
    new InRoom(await accountAt(arcade.url, 'Other'), owner.code),
    new InRoom(arcade.guest(), owner.code, outsider.token),
  ];
  const reads = arcade.app.middleware
    .flatMap(({ router }) => router?.stack ?? [])
    .filter(({ methods, path }) => methods.includes('GET') && path.startsWith('/api/rooms/:code'))
    .map(({ path }) => path.replace('/api/rooms/:code', '').replace(':id', id));
  for (const settings of [{ isLocked: true }, { isLocked: false, isClosed: true }]) {
    await owner.request('PATCH', '', settings);
    for (const other of others)
      for (const path of reads) assert.doesNotMatch((await other.request('GET', path)).text, SECRET, path);
    for (const path of ['/leaderboard', '/race', `/games/${id}`]) {
      assert.equal((await others[1].request('GET', path)).code, 'not-a-member');
      for (const insider of [ada, owner]) await insider.read(path);
    }
  }
  assert.equal((await ada.post('/progress', { race: 1 })).code, 'room-closed');
});

test('no room or deck is indexed, and the log has none of their addresses', async (t) => {
  const arcade = await startArcade(t);
  const { client, code } = await makeRoom(await accountAt(arcade.url), { game: 'pairs', deck: WORDS });
  const [{ id }] = (await client.get('/api/decks')).data.decks;
  const medium = (await upload(client, sound())).data.url;
  const paths = [
    `/room/${code}`,
    `/fr/room/${code}/host`,
    `/api/rooms/${code}`,
    `/api/rooms/${code}/nowhere`,
    `/api/decks/${id}`,
    `/decks/play/?deck=${id}`,
    medium,
  ];
  for (const path of paths)
    assert.equal((await client.get(path)).headers.get('x-robots-tag'), 'noindex', path);
  assert.equal((await client.get('/rooms/')).headers.get('x-robots-tag'), null);
  for (const path of [`/Rooms/${code}`, `/room//${code}/x`, `/decks/${id}`]) await client.get(path);
  for (const secret of [code, id, medium.split('/').at(-1)])
    assert.ok(!JSON.stringify(arcade.logs).includes(secret), secret);
});

test('a room that a moderator closes shows neither its title nor its deck, until one opens it', async (t) => {
  const arcade = await startArcade(t);
  const owner = await makeRoom(await accountAt(arcade.url), {
    title: 'Hushhush',
    game: 'pairs',
    deck: WORDS,
  });
  const [ada, { deckId }] = [await owner.join('Ada'), await owner.read()];
  const moderator = new InRoom(await moderatorOf(arcade), owner.code);
  const shown = async () => {
    const replies = [
      await ada.request('GET'),
      await ada.request('GET', '/me'),
      await ada.client.get(`/api/decks/${deckId}`),
    ];
    return replies.map(({ text }) => SECRET.test(text));
  };
  await moderator.request('PATCH', '', { isClosed: true });
  assert.deepEqual(await shown(), [false, false, false]);
  assert.equal((await owner.request('PATCH', '', { title: 'Another' })).code, 'not-allowed');
  assert.equal(
    (await owner.client.post('/api/rooms', { json: { title: 'A', game: 'pairs', deck: deckId } })).code,
    'unknown-deck',
  );
  assert.equal((await owner.read('/host')).room.isTakenDown, true);
  await moderator.request('PATCH', '', { isClosed: false });
  assert.deepEqual(await shown(), [true, true, true]);
});

test('what release 2 deleted, or left behind, is gone after the upgrade', async (t) => {
  const location = await releasedLocation(2);
  const changes = JSON.stringify([{ id: 999, playerId: 999, name: 'Secretive', before: {}, after: {} }]);
  const file = new DatabaseSync(sqliteFile(location.dataDir));
  file.exec(
    `insert into feedback (message, created_at) values ('${'Hushhush'.repeat(2000)}', 1); delete from feedback where created_at = 1;
      insert into players (name, name_key, avatar, created_at) values ('Secretive', '#GONE secretive', '', 1);
      insert into moderation_log (action, moderator, made_at, changes) values ('ban', 'Mo', 1, '${changes}')`,
  );
  file.close();
  assert.deepEqual(filesWithSecret(location.dataDir), ['arcade.sqlite']);
  await startArcade(t, { location });
  assert.deepEqual(filesWithSecret(location.dataDir), []);
});

for (const [engine, options] of engines()) {
  describe(`privacy on ${engine}`, options, () => {
    test('a deleted account is in neither the database nor a later backup', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames });
      const [moderator, bystander] = [await moderatorOf(arcade), await arcade.player('Bo')];
      const ada = await accountAt(arcade.url, 'Secretive Ada');
      const { id } = await arcade.store.players.find({ name: 'Secretive Ada' });
      await arcade.store.players.setModerator(id, 1);
      const memo = sound(50_000).fill('hushhush', 44);
      const { url } = (await upload(ada, memo)).data;
      const deck = [...WORDS, ['memo', { audio: url, description: 'Listen' }]];
      const room = await makeRoom(ada, { title: 'Hushhush', game: 'pairs', deck });
      await many(30, (index) => room.join(`Secretive ${index}`));
      const game = (await playStop(ada, 5)).data;
      await bystander.post('/api/reports', { json: { gameId: game.id } });
      for (const [client, action, ids] of [
        [ada, 'ban', [2]],
        [moderator, 'void', [game.id]],
        [moderator, 'rename', [id]],
      ])
        await client.post('/api/moderation/actions', { json: { action, ids } });
      await ada.post('/api/moderation/log/1/undo');
      if (engine === 'SQLite') assert.notDeepEqual(filesWithSecret(arcade.location.dataDir), []);

      assert.equal((await ada.request('DELETE', '/api/me')).status, 204);
      const backups = scratchFolder();
      await backUp(arcade.location, join(backups, 'backup'), () => undefined);
      assert.doesNotMatch(JSON.stringify(await everyRow(await databaseOf(t, arcade))), SECRET);
      assert.deepEqual([...filesWithSecret(arcade.location.dataDir), ...filesWithSecret(backups)], []);
      assert.equal((await moderator.get('/api/moderation/log')).data.entries.length, 3);
    });

    test('nothing stays of rooms that are made and joined while their owner is deleted', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames });
      const other = await anotherServer(t, arcade, { extraGames });
      for (let round = 0; round < 5; round++) {
        const ada = await accountAt(arcade.url, 'Ada');
        const keepMaking = async (client) => {
          for (
            let made;
            (made = (await client.post('/api/rooms', { json: { title: 'A', game: 'stop' } })).data.code);
          ) {
            const { data } = await client.post(`/api/rooms/${made}/members`, { json: { name: 'Secretive' } });
            if (data.token) await new InRoom(client, made, data.token).post('/rounds', {});
          }
        };
        await makeRoom(ada, { game: 'stop' });
        const [{ status }] = await Promise.all([
          ada.copy().request('DELETE', '/api/me'),
          keepMaking(ada.copy(other.url)),
        ]);
        assert.equal(status, 204);
      }
      const { players, rooms, members, racers } = await everyRow(await databaseOf(t, arcade));
      assert.deepEqual([...players, ...rooms, ...members, ...racers], []);
    });
  });
}
