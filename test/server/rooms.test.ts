import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { sql } from 'kysely';
import { checkNickname } from '../../components/rules/nickname.js';
import { networkOf } from '../../server/http/network.js';
import { DAY, LIMITS, ROOM_LIMITS } from '../../server/limits.js';
import { backUp, restore } from '../../server/store/backups.js';
import { openDatabase } from '../../server/store/open.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { readCode } from '../../server/use-cases/codes.js';
import { HIGHEST_NUMBER, listedNames } from '../../server/use-cases/rooms/made-up-names.js';
import { COUNTDOWN_MS } from '../../server/use-cases/rooms/state.js';
import { LANGUAGES } from '../../site/build/languages.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { playCards } from '../support/card-players.js';
import { gameModule, stopAt } from '../support/extra-games.js';
import { PASSWORD } from '../support/media.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { accountAt, InRoom, makeRoom } from '../support/rooms.js';
import { scratchFolder } from '../support/scratch.js';

const extraGames = [gameModule()];
const WORDS = Array.from({ length: 8 }, (_, index) => [`mot ${index}`, `word ${index}`]);

const standing = ({ rows }) => rows.map(({ name, score }) => `${name} ${score}`);

async function start(t, options, fields = { game: 'stop' }) {
  const arcade = await startArcade(t, { extraGames, ...options });
  return { arcade, owner: await makeRoom(await accountAt(arcade.url), fields) };
}

async function moderatorOf(arcade) {
  const moderator = await arcade.player('Mod');
  await arcade.store.players.setModerator((await arcade.store.players.find({ name_key: 'mod' })).id, 1);
  return moderator;
}

test('a code is read however it is typed', () => {
  for (const typed of ['K7M10XQ4', 'k7m1-0xq4', ' K7ML OXQ4 ', 'k7mi–oxq4', 'Ｋ７Ｍ１０ＸＱ４'])
    assert.equal(readCode(typed), 'K7M10XQ4');
  for (const typed of ['', 'K7M10XQ', 'K7M10XQ44', 'K7M10XQ%']) assert.equal(readCode(typed), undefined);
});

test('a guesser gains nothing by changing the end of an IPv6 address', () => {
  for (const address of ['2001:db8::1', '2001:db8:0:0:a:b:c:d', '2001:db8::a:b:c:d'])
    assert.equal(networkOf(address), '2001:db8:0:0');
  assert.equal(networkOf('2001:db8::1:a:b:c:d'), '2001:db8:0:1');
  for (const address of ['192.0.2.1', '::ffff:192.0.2.1']) assert.equal(networkOf(address), address);
});

test('a made-up name is in the language of whoever asks for it, and is always a valid one', async (t) => {
  const namesIn = (code) => listedNames(LANGUAGES.find((each) => each.code === code).books['made-up'].names);
  for (const name of LANGUAGES.flatMap(({ code }) => namesIn(code)))
    assert.ok(checkNickname(`${name} ${HIGHEST_NUMBER}`).ok, name);
  const account = await accountAt((await startArcade(t)).url);
  const owner = await makeRoom(account, { game: 'pairs', generatesNames: true });
  for (const [language, code] of [
    ['ja', 'ja'],
    ['pt-BR', 'pt'],
    ['nl', 'en'],
  ]) {
    const { id, name } = (await owner.stranger.post('/members', { language })).data;
    assert.ok(namesIn(code).includes(name), name);
    const renamed = await account.request('PATCH', `/ar/api/rooms/${owner.code}/host/members/${id}`, {
      json: {},
    });
    assert.ok(namesIn('ar').includes(renamed.data.name), renamed.text);
  }
});

test('ROOMS says who may make a room', async (t) => {
  const arcade = await startArcade(t, { makers: 'moderators' });
  const json = { title: 'A', game: 'pairs' };
  assert.equal((await (await accountAt(arcade.url)).post('/api/rooms', { json })).code, 'not-allowed');
  assert.equal((await arcade.guest().get('/api/rooms')).data.standing, 'not-registered');
});

test('a room is made for any game, or refused by its cause', async (t) => {
  const arcade = await startArcade(t);
  const account = await accountAt(arcade.url);
  for (const [fields, board] of [
    [{ game: 'pairs' }, 'pairs'],
    [{ game: 'pairs', deck: WORDS, options: { practice: true } }, 'pairs'],
    [{ game: 'match-up', options: { difficulty: 'hard' } }, 'match-up-hard'],
    [{ game: 'match-up', deck: WORDS }, 'match-up-easy'],
    ...['simon', 'chameleon', 'crash'].map((game) => [{ game }, game]),
  ]) {
    const room = await (await makeRoom(account, fields)).stranger.read();
    assert.deepEqual([room.board.id, room.deck], [board, fields.deck ?? null]);
  }
  for (const [fields, code] of [
    [{ title: ' ' }, 'invalid-title'],
    [{ game: 'chess' }, 'unknown-game'],
    [{ options: { levels: [7] } }, 'invalid-options'],
    [{ options: 'hard' }, 'invalid-options'],
    [{ deck: WORDS, options: { levels: [40] } }, 'invalid-options'],
    [{ game: 'chameleon', options: { strict: false } }, 'invalid-options'],
    [{ game: 'simon', deck: WORDS }, 'invalid-options'],
    [{ deck: [['alone']] }, 'invalid-deck'],
    [{ deck: 'x'.repeat(22) }, 'unknown-deck'],
  ])
    assert.equal(
      (await account.post('/api/rooms', { json: { title: 'A', game: 'pairs', ...fields } })).code,
      code,
    );
  const json = { title: 'A', game: 'pairs' };
  assert.equal((await (await arcade.player('Bo')).post('/api/rooms', { json })).code, 'password-needed');
  const made = await Promise.all(
    Array.from({ length: ROOM_LIMITS.rooms }, () => account.post('/api/rooms', { json })),
  );
  assert.equal(made.filter(({ code }) => code === 'too-many-rooms').length, 7);
});

test('members’ routes answer any origin, and the owner’s do not', async (t) => {
  const { owner } = await start(t);
  const origin = 'https://school.example';
  const ask = (method, path, headers) =>
    owner.client.request(method, `/api/rooms/${owner.code}${path}`, { headers: { origin, ...headers } });
  const isOpen = async (method, path) => {
    const answers = [
      await ask('OPTIONS', path, { 'access-control-request-method': method }),
      await ask(method, path),
    ];
    return answers.map(({ headers }) => headers.get('access-control-allow-origin'));
  };
  for (const route of [
    'GET ',
    'POST /members',
    'POST /rounds',
    'POST /games',
    'GET /me',
    'GET /leaderboard',
    'GET /race',
  ])
    assert.deepEqual(await isOpen(...route.split(' ')), ['*', '*'], route);
  assert.equal((await owner.post('/rounds', {})).code, 'not-a-member');
  for (const route of ['PATCH ', 'DELETE ', 'POST /activities', 'GET /host'])
    assert.deepEqual(await isOpen(...route.split(' ')), [null, null], route);
});

test('wrong codes are throttled, and the class at the same address is not', async (t) => {
  const allowance = { count: 3, windowMs: DAY };
  const { arcade, owner } = await start(t, {
    limits: { wrongCodesByAddress: allowance },
  });
  const elsewhere = await startArcade(t, { location: arcade.location, extraGames });
  const other = (await makeRoom(owner.client.copy(elsewhere.url), { game: 'stop' })).at(arcade.url);
  const ada = await owner.join('Ada');
  const tries = [];
  for (const digit of '111234')
    tries.push((await new InRoom(arcade.guest(), digit.repeat(8)).request('GET')).code);
  assert.deepEqual(tries, [...Array(5).fill('unknown-room'), 'too-many-requests']);
  assert.equal((await other.stranger.request('GET')).code, 'too-many-requests');
  await owner.join('Bo');
  for (let game = 0; game < 6; game++) assert.equal((await ada.score(game)).status, 200);
  await other.read('/host');
  await other.join('Cy');
});

for (const [engine, options] of engines()) {
  describe(`rooms on ${engine}`, options, () => {
    test('members are ranked in their room, and nowhere else', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      const other = await makeRoom(owner.client, { game: 'stop' });
      const [ada, bo, otherAda] = [
        await owner.join('Ada'),
        await owner.join('Owner'),
        await other.join('Ada'),
      ];
      const player = await arcade.player('Ada', { password: PASSWORD });
      assert.equal((await owner.stranger.post('/members', { name: 'ADA' })).code, 'name-taken');
      await otherAda.score(99);
      await ada.score(5);
      const round = await bo.round();
      assert.equal((await ada.submit(round, stopAt(7))).code, 'wrong-player');
      assert.equal((await otherAda.submit(round, stopAt(7))).code, 'unknown-round');
      assert.equal((await player.submit(round, stopAt(7))).code, 'foreign-round');
      assert.equal((await bo.submit(await player.startRound('stop'), stopAt(7))).code, 'unknown-round');
      assert.equal(
        (await new InRoom(arcade.guest(), other.code, bo.token).post('/rounds', {})).code,
        'not-a-member',
      );
      const { data: receipt } = await bo.submit(round, stopAt(7));
      assert.deepEqual([receipt.score, receipt.rank], [7, 1]);
      assert.deepEqual((await bo.submit(round, stopAt(8))).data, receipt);

      const board = await ada.read('/leaderboard');
      assert.deepEqual([standing(board), board.me.rank], [['Owner 7', 'Ada 5'], 2]);
      assert.deepEqual((await ada.round()).bests, { stop: 5 });
      assert.deepEqual((await owner.stranger.read(`/games/${receipt.id}`)).recording.moves, stopAt(7));
      assert.equal((await other.request('GET', `/host/games/${receipt.id}`)).code, 'not-found');
      assert.equal((await player.get(`/api/games/${receipt.id}`)).code, 'not-found');
      assert.equal((await player.board('board=stop')).total, 0);

      const moderator = await moderatorOf(arcade);
      await moderator.post('/api/moderation/actions', { json: { action: 'rename', ids: [ada.id] } });
      assert.deepEqual(
        (await moderator.get(`/api/moderation/cases?list=player&of=%23${ada.id}`)).data.cases,
        [],
      );
      assert.equal((await ada.read('/me')).me.name, 'Ada');
    });

    test('the owner sets the link to a room’s game, which can only be a web page', async (t) => {
      const { owner } = await start(t, { engine });
      const set = (link) => owner.request('PATCH', '', { link });
      await set(' HTTPS://Maker.example/stop?by=a@b ');
      for (const link of [
        'javascript:alert(1)',
        'data:text/html,hi',
        'ftp://maker.example/',
        '//maker.example',
        'maker.example',
        'https://school.example@maker.example/',
        `https://maker.example/${'a'.repeat(500)}`,
        3,
      ])
        assert.equal((await set(link)).code, 'malformed-request', String(link));
      await owner.request('PATCH', '', { isLocked: false });
      assert.equal((await owner.stranger.read()).link, 'https://maker.example/stop?by=a@b');
      await set('');
      assert.equal((await owner.stranger.read()).link, undefined);
    });

    test('the owner locks, renames, removes, starts afresh and closes', async (t) => {
      const { owner } = await start(t, { engine });
      const joinAs = (json) => owner.stranger.post('/members', json);
      const twice = await Promise.all([1, 2].map(() => joinAs({ name: 'Idle', attempt: 'x'.repeat(16) })));
      assert.deepEqual(twice[0].data, twice[1].data);
      const [ada, bo] = [await owner.join('Ada'), await owner.join('Bo')];
      await owner.request('PATCH', '', { generatesNames: true });
      const cy = await owner.join('Cy');
      assert.match(cy.name, /^\w+ \w+$/);
      await owner.request('PATCH', '', { isLocked: true });
      assert.equal((await joinAs({})).code, 'room-locked');
      for (const [index, member] of [ada, bo, cy].entries()) await member.score(index + 1);

      const rename = (name) => owner.request('PATCH', `/host/members/${cy.id}`, { name });
      assert.equal((await rename('ada')).code, 'name-taken');
      await rename('-2é');
      await owner.request('DELETE', `/host/members/${bo.id}`);
      assert.equal((await bo.request('GET', '/me')).code, 'not-a-member');
      assert.equal((await owner.request('DELETE', '/host/members/1')).code, 'not-found');
      assert.deepEqual(parse(await owner.read('/results.csv')), [
        ['rank', 'name', 'points', 'games', 'race place', 'race points'],
        ['1', "'-2é", '3', '1', '', ''],
        ['2', 'Ada', '1', '1', '', ''],
        ['', 'Idle', '', '0', '', ''],
      ]);

      const old = await ada.round();
      await ada.submit(old, stopAt(9));
      await owner.request('DELETE', '/host/games');
      assert.equal((await ada.submit(old, stopAt(9))).code, 'expired-round');
      assert.equal((await ada.read('/leaderboard')).total, 0);
      const [sent, unsent] = [await ada.round(), await ada.round()];
      assert.equal((await ada.submit(sent, stopAt(1))).data.rank, 1);
      await owner.request('PATCH', '', { isClosed: true });
      assert.equal((await ada.submit(unsent, stopAt(2))).code, 'room-closed');
      assert.equal((await ada.submit(sent, stopAt(1))).data.rank, 1);
      assert.deepEqual(standing(await ada.read('/leaderboard')), ['Ada 1']);
    });

    test('in a full room, only a member who has had no game for a day gives way', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      await (await owner.join('Ada')).score(1);
      await owner.join('Idle');
      const add = (name) =>
        arcade.store.members.add(
          { room: owner.code, name, key: name.toLowerCase(), avatar: '', token: name, pass: name },
          { most: 2, idleMs: DAY },
          arcade.services.now(),
        );
      const names = async () => (await owner.read('/host')).members.map(({ name }) => name);
      assert.equal(await add('Bo'), 'full');
      arcade.advance(DAY + 1);
      assert.deepEqual([await add('Ada'), await names()], ['taken', ['Ada', 'Idle']]);
      await add('Bo');
      assert.deepEqual([await add('Cy'), await names()], ['full', ['Ada', 'Bo']]);
    });

    test('an impossible game waits for the owner', async (t) => {
      const { arcade, owner } = await start(t, { engine, limits: LIMITS }, { game: 'pairs' });
      const ada = await owner.join('Ada');
      const round = await ada.round();
      const { id, rank, held } = (await ada.submit(round, perfectPairs(round.seed))).data;
      assert.deepEqual([rank, held.reason], [null, 'pace']);
      assert.equal((await ada.request('GET', `/games/${id}`)).code, 'not-found');
      assert.equal((await owner.read(`/host/games/${id}`)).name, 'Ada');
      assert.deepEqual((await owner.read('/host')).held, (await owner.read('/host/games')).games);
      assert.equal(
        (await (await moderatorOf(arcade)).get('/api/moderation/cases?list=held')).data.waiting.held,
        0,
      );
      await owner.post(`/host/games/${id}/release`);
      assert.deepEqual([(await ada.read('/leaderboard')).me.rank, (await owner.read('/host')).held], [1, []]);
    });

    test('a deck’s games are ranked and its misses counted, until a moderator deletes it', async (t) => {
      const { arcade, owner } = await start(t, { engine, limits: LIMITS }, { game: 'pairs', deck: WORDS });
      const ada = await owner.join('Ada');
      const round = await ada.round();
      const rules = arcade.services.catalogue.findRules('pairs', round.rules);
      arcade.advance(DAY);
      assert.equal(
        (await ada.submit(round, playCards(rules, round.seed, round.options, { memory: 3 }))).data.rank,
        1,
      );
      const { games, entries } = await owner.read('/host/missed');
      const misses = entries.map((entry) => entry.misses);
      assert.ok(
        games === 1 && entries.length && entries.every(({ entry, members }) => WORDS[entry] && members === 1),
      );
      assert.deepEqual(
        misses,
        misses.toSorted((one, other) => other - one),
      );

      const [deck] = (await owner.client.get('/api/decks')).data.decks;
      assert.equal(deck.rooms, 1);
      await (await moderatorOf(arcade)).request('DELETE', `/api/decks/${deck.id}`);
      const room = await ada.read();
      assert.deepEqual([room.deck, room.isClosed, (await ada.read('/leaderboard')).total], [null, true, 1]);
    });

    test('what a moderator closes, the owner cannot open', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      const moderator = new InRoom(await moderatorOf(arcade), owner.code);
      const outcomes = [];
      for (const [who, isClosed] of [
        [moderator, true],
        [owner, true],
        [owner, false],
        [moderator, false],
      ]) {
        const { code, data } = await who.request('PATCH', '', { isClosed });
        outcomes.push(code ?? data.isClosed);
      }
      assert.deepEqual(outcomes, [true, true, 'not-allowed', false]);
    });

    test('a room is downloaded and backed up, and leaves nothing when it goes', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      const [deleted, idle] = [
        await makeRoom(owner.client, { game: 'stop' }),
        await makeRoom(owner.client, { game: 'stop' }),
      ];
      const members = [];
      for (const room of [owner, deleted, idle]) {
        members.push(await room.join('Ada'));
        const { number } = (await room.post('/host/race')).data;
        arcade.advance(COUNTDOWN_MS);
        await members.at(-1).score(4, number);
      }
      const { rooms } = (await owner.client.get('/api/me/data')).data;
      assert.deepEqual(
        rooms.map(({ members: [{ name, games }] }) => `${name} ${games[0].score}`),
        Array(3).fill('Ada 4'),
      );
      const withDeck = await makeRoom(owner.client, { game: 'pairs', deck: WORDS });
      const [file, location] = [join(scratchFolder(), 'backup'), await emptyLocation(engine)];
      await backUp(arcade.location, file, () => undefined);
      await restore(location, file, () => undefined, 0);
      const restored = await startArcade(t, { location, extraGames });
      assert.equal((await members[0].at(restored.url).read('/leaderboard')).me.score, 4);
      assert.deepEqual(await withDeck.at(restored.url).read(), await withDeck.read());

      await deleted.request('DELETE');
      for (const days of [ROOM_LIMITS.idleDays - 5, 6]) {
        arcade.advance(days * DAY);
        await members[0].round();
        await clearExpired(arcade.services);
      }
      assert.deepEqual(
        (await owner.client.get('/api/rooms')).data.rooms.map(({ code }) => code),
        [owner.code],
      );
      await owner.client.request('DELETE', '/api/me');
      await clearExpired(arcade.services);
      const db = await openDatabase(arcade.location);
      t.after(() => db.destroy());
      for (const table of 'rooms activities decks members races racers players games entries bests boards rank_blocks'.split(
        ' ',
      ))
        assert.deepEqual((await sql`select * from ${sql.table(table)}`.execute(db)).rows, [], table);
    });
  });
}
