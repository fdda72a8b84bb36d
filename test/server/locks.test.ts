// Renames, submissions, moderation and deletions against each other, on two servers where there can be two.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { createRandom } from '../../components/rules/random.js';
import { anotherServer, engines, startArcade } from '../support/arcade.js';
import { databaseOf, everyRow } from '../support/database.js';
import { gameModule, playStop, stopAt } from '../support/extra-games.js';
import { many } from '../support/floods.js';
import { needsPostgres } from '../support/postgres.js';
import { accountAt, InRoom } from '../support/rooms.js';

const extraGames = [gameModule()];
const SEED = process.env.SEED ?? 'locks';
const [PLAYERS, STEPS] = [8, 30];
const WORDS = Array.from({ length: 8 }, (_, index) => [`mot ${index}`, `word ${index}`]);

/** One player's steps. They pick from what everyone has made, so that they meet. */
function stepsOf(index, random, { servers, moderator, made }) {
  let account;
  const url = () => random.pick(servers).url;
  const me = () => account.copy(url());
  const some = (list) => (list.length ? random.pick(list.slice(-6)) : undefined);
  const ids = (most) => Array.from({ length: 3 }, () => 2 + random.below(most));
  const moderate = (action, most) =>
    moderator.copy(url()).post('/api/moderation/actions', { json: { action, ids: ids(most) } });
  const ownRoom = () =>
    new InRoom(me(), some(made.rooms.filter(({ owner }) => owner === account))?.code ?? 'none');
  const keep = (list, item) => (reply) => (reply.status === 200 && list.push(item(reply.data)), reply);
  const register = async () => (account = await accountAt(url(), `Player ${index} ${made.players++}`));
  const makeRoom = (fields) => me().post('/api/rooms', { json: { title: 'A', ...fields } });

  async function play() {
    const round = await me().startRound('stop');
    return (
      round.id &&
      me()
        .submit(round, stopAt(random.below(100)))
        .then(keep(made.games, ({ id }) => ({ id, account })))
    );
  }

  async function playInRoom() {
    const room = new InRoom(me(), some(made.rooms)?.code ?? 'none');
    const joined = await room.post('/members', { name: `Member ${random.below(6)}` });
    const member = joined.data.token
      ? (made.members.push(Object.assign(room, joined.data)), room)
      : some(made.members);
    const round = await member?.round();
    return round?.id ? member.submit(round, stopAt(random.below(100))) : joined;
  }

  const steps = [
    ...[play, play, play, playInRoom, playInRoom],
    () => me().register(`Name ${random.below(PLAYERS / 2)}`),
    () => me().register(`Name ${random.below(PLAYERS / 2)}`),
    () => moderate(random.pick(['rename', 'ban', 'unban']), made.players + made.members.length),
    () => moderate(random.pick(['void', 'release']), made.games.length + 1),
    () => moderator.copy(url()).post(`/api/moderation/log/${1 + random.below(20)}/undo`),
    () => makeRoom({ game: 'stop' }).then(keep(made.rooms, ({ code }) => ({ code, owner: account }))),
    () =>
      me()
        .post('/api/decks', { json: { deck: WORDS } })
        .then(keep(made.decks, ({ id }) => id)),
    () => makeRoom({ game: 'pairs', deck: some(made.decks) ?? WORDS }),
    () => moderator.copy(url()).request('DELETE', `/api/decks/${some(made.decks)}`),
    () => ownRoom().request('DELETE', random.pick(['', '/host/games', '/host/members', '/activities/1'])),
    () =>
      ownRoom().post(
        '/activities',
        random.pick([{ game: 'stop' }, { game: 'pairs', deck: some(made.decks) }]),
      ),
    () => ownRoom().post(`/host/${random.pick(['race', 'made-up-names', 'end-year'])}`),
    async () => {
      const reply = await me().request('DELETE', '/api/me');
      made.gone.add(account);
      await register();
      return reply;
    },
  ];
  return { register, next: () => random.pick(steps)() };
}

for (const [engine, options] of engines()) {
  describe(`locks on ${engine}`, options, () => {
    test('whatever happens at once, nothing fails, nothing acknowledged is lost, and the boards add up', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames });
      const servers = [arcade, await anotherServer(t, arcade, { extraGames })];
      const moderator = await arcade.player('Mo');
      await arcade.store.players.setModerator(1, 1);
      const made = { players: 0, games: [], rooms: [], decks: [], members: [], gone: new Set() };
      await many(PLAYERS, async (index) => {
        const player = stepsOf(index, createRandom(`${SEED} ${index}`), { servers, moderator, made });
        await player.register();
        for (let step = 0; step < STEPS; step++) {
          const reply = await player.next();
          assert.notEqual(reply?.code, 'not-registered');
        }
      });
      assert.deepEqual(
        servers.flatMap(({ logs }) => logs.filter(({ status, fault }) => status >= 500 || fault)),
        [],
      );

      const { players, members, games, bests, rank_blocks } = await everyRow(await databaseOf(t, arcade));
      const kept = made.games.filter(({ account }) => !made.gone.has(account));
      assert.ok(kept.length > 5 && made.gone.size > 2 && made.members.length > 2);
      assert.deepEqual(
        kept.filter(({ id }) => !games.some((game) => game.id === id)),
        [],
      );
      assert.equal(players.length, 1 + PLAYERS + members.length);
      assert.deepEqual(
        bests.filter(({ game_id }) => !games.some(({ id }) => id === game_id)),
        [],
      );
      assert.equal(
        rank_blocks.reduce((sum, { size }) => sum + size, 0),
        bests.length,
      );
    });

    test('a game that cannot be stored fails alone', async (t) => {
      const arcade = await startArcade(t, { engine, extraGames });
      const refuse13 =
        engine === 'SQLite'
          ? sql`create trigger unlucky before insert on games when new.score = 13 begin select raise(abort, 'no'); end`
          : sql`alter table games add check (score <> 13)`;
      await refuse13.execute(await databaseOf(t, arcade));
      const players = await many(20, (index) => arcade.player(`Player ${index}`));
      const replies = await many(20, (index) => playStop(players[index], index));
      assert.deepEqual(
        replies.map(({ status }) => status),
        Array(20).fill(200).with(13, 500),
      );
    });
  });
}

describe('waiting for a lock on PostgreSQL', needsPostgres, () => {
  /** Runs a statement in a transaction, and gives a function that commits it. */
  async function hold(t, arcade, statement) {
    const db = await databaseOf(t, arcade);
    const transaction = await db.startTransaction().execute();
    await statement.execute(transaction);
    return { db, commit: () => transaction.commit().execute() };
  }

  test('a taken nickname is refused without waiting for its holder', async (t) => {
    const arcade = await startArcade(t, { engine: 'PostgreSQL' });
    const [, bo] = [await arcade.player('Ada'), await arcade.player('Bo')];
    const { commit } = await hold(t, arcade, sql`update players set revision = revision + 1 where id = 1`);
    const { status } = await bo.register('Ada');
    await commit();
    assert.equal(status, 409);
  });

  test('a room whose deck is being deleted is refused for its deck', async (t) => {
    const arcade = await startArcade(t, { engine: 'PostgreSQL' });
    const ada = await accountAt(arcade.url);
    const { id } = (await ada.post('/api/decks', { json: { deck: WORDS } })).data;
    const { db, commit } = await hold(t, arcade, sql`delete from decks`);
    const making = ada.post('/api/rooms', { json: { title: 'A', game: 'pairs', deck: id } });
    const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    while (!(await waiting.execute(db)).rows.length);
    await commit();
    assert.equal((await making).code, 'unknown-deck');
  });
});
