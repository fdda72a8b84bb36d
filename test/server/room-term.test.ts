// Activities, passes and the markbook.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parse } from 'csv-parse/sync';
import { EVERY_INTERFACE, lanUrls } from '../../server/commands/addresses.js';
import { DAY, MINUTE, ROOM_LIMITS } from '../../server/limits.js';
import { clearExpired } from '../../server/use-cases/housekeeping.js';
import { COUNTDOWN_MS } from '../../server/use-cases/rooms/state.js';
import { engines, startArcade } from '../support/arcade.js';
import { databaseOf, everyRow } from '../support/database.js';
import { stopAt } from '../support/extra-games.js';
import { many } from '../support/floods.js';
import { accountAt, answering, InRoom, makeRoom, roomGames } from '../support/rooms.js';

const extraGames = [roomGames()];
const WORDS = [
  ['chien', 'dog'],
  ['chat', 'kat'],
  ['loup', 'wolf'],
];
const QUIZ = { game: 'quiz', deck: WORDS };

async function start(t, options, fields = { game: 'stop' }) {
  const arcade = await startArcade(t, { extraGames, ...options });
  const owner = await makeRoom(await accountAt(arcade.url), fields);
  async function answer(member, texts, request = {}) {
    const round = await member.round(request);
    arcade.advance(MINUTE);
    const reply = await member.submit(round, answering(...texts));
    assert.equal(reply.status, 200, reply.text);
    return reply.data;
  }
  return { arcade, owner, answer };
}

const namesOf = ({ members }) => members.map(({ name }) => name);
const boardOf = async (reader, query = '') =>
  (await reader.read(`/leaderboard${query}`)).rows.map(({ name, score }) => `${name} ${score}`);

test('a list of names is taken as it was pasted, or refused by the name at fault', async (t) => {
  const { owner } = await start(t);
  const add = (names) => owner.post('/host/members', { names });
  const { members } = (await add([' O’Brien ', '', 'María José\tFernández de la Cruz', 'Ada (7B)'])).data;
  assert.deepEqual(namesOf({ members }), ['O’Brien', 'María José Fernández de la Cruz', 'Ada (7B)']);
  const again = (await add(['Bo', "o'brien"])).data;
  assert.deepEqual([again.members[1], again.existing], [members[0], [members[0].id]]);
  for (const [names, code, message] of [
    [['Cy', 'cy'], 'name-taken', /“cy” is in the list twice/],
    [['Cy', 'Bо'], 'name-taken', /looks like “Bo”/],
    [['Cy', 'di@school.example'], 'invalid-name', /“di@school.example”.* cannot contain @/],
    [Array.from({ length: ROOM_LIMITS.members - 3 }, (_, index) => `P ${index}`), 'room-full', /2,000/],
  ]) {
    const { error } = (await add(names)).data;
    assert.equal(error.code, code);
    assert.match(error.message, message);
  }
  assert.equal((await owner.read('/host/members')).members.length, 4);
  assert.equal((await owner.stranger.post('/members', { name: 'Во' })).code, 'name-taken');
});

test('wrong passes are throttled, and right ones from the same address are not', async (t) => {
  const limits = { wrongCodesByAddress: { count: 2, windowMs: DAY } };
  const { arcade, owner } = await start(t, { limits });
  const { pass } = await owner.join('Ada');
  const other = await makeRoom(owner.client, { game: 'stop' });
  const codes = [];
  for (const [room, guess] of [
    [other, pass],
    [owner, 'short'],
    [owner, '0123456789'],
  ])
    codes.push((await room.stranger.post('/members', { pass: guess })).code);
  assert.deepEqual(codes, ['wrong-pass', 'wrong-pass', 'too-many-requests']);
  assert.equal((await owner.comeBack(pass)).name, 'Ada');

  const restarted = await startArcade(t, { location: arcade.location, extraGames, limits });
  for (const digit of '123') await new InRoom(restarted.guest(), digit.repeat(8)).request('GET');
  assert.equal((await (await owner.at(restarted.url).comeBack(pass)).read()).code, owner.code);
});

test('a host of a full room is sent what its screen shows', async (t) => {
  const { arcade, owner } = await start(t);
  const names = Array.from({ length: ROOM_LIMITS.members }, (_, index) => `Pupil ${index}`);
  const { members } = (await owner.post('/host/members', { names })).data;
  assert.equal(new Set(members.map(({ pass }) => pass)).size, names.length);
  await owner.post('/host/race');
  arcade.advance(COUNTDOWN_MS);
  const report = {
    room: owner.code,
    race: 1,
    share: 0.5,
    attempts: 1,
    score: 1,
    seen_at: arcade.services.now(),
  };
  await Promise.all(
    members.map(({ id }) => arcade.store.racers.report({ ...report, member_id: id, round: `${id}` })),
  );
  const { total, racers } = await owner.read('/host/race');
  assert.deepEqual([total, racers.length], [2000, 200]);
  assert.deepEqual(namesOf(await owner.read('/host?members=2')), ['Pupil 1998', 'Pupil 1999']);
  assert.ok((await owner.request('GET', '/host?members=0')).text.length < 1500);
  assert.equal((await owner.read('/host/races')).races[0].racers.length, 2000);
  assert.deepEqual((await owner.post('/host/made-up-names')).data, { renamed: 2000 });
});

test('only with --lan is an owner on the same machine told the address that others reach', async (t) => {
  const originWith = async (config) => {
    const { arcade, owner } = await start(t, config);
    return [(await owner.read('/host')).lanOrigin, lanUrls(arcade.server.address().port)[0]];
  };
  assert.equal(...(await originWith({ host: EVERY_INTERFACE })));
  for (const config of [{}, { host: EVERY_INTERFACE, trustProxy: 1 }])
    assert.equal((await originWith(config))[0], undefined);
});

test('a room has a stated number of activities, and a due date is a time', async (t) => {
  const { owner } = await start(t);
  const add = (fields) => owner.post('/activities', { game: 'stop', ...fields });
  for (const dueAt of ['Friday', '2027-01-08', -1, 1e18])
    assert.equal((await add({ dueAt })).code, 'malformed-request');
  await add({ dueAt: '2027-01-08T16:00:00+01:00' });
  assert.equal((await owner.read()).activity.dueAt, Date.UTC(2027, 0, 8, 15));
  const replies = await many(ROOM_LIMITS.activities - 1, () => add());
  assert.deepEqual(
    replies.flatMap(({ data }) => data.error?.message ?? []),
    ['A room can have 200 activities. Remove one to add another.'],
  );
});

test('downloads open in the owner’s language, with no formula from anybody’s text', async (t) => {
  const { arcade, owner, answer } = await start(
    t,
    {},
    { game: 'quiz', deck: [['=1+1', '2'], ...WORDS.slice(1)] },
  );
  await owner.request('PATCH', '/activities/1', { title: '=Semaine; 1' });
  await owner.addActivity({ game: 'stop' });
  const [ada] = [await owner.join('-Ada, "A"'), await owner.join('Bo')];
  await owner.post('/host/race', { activity: 1 });
  arcade.advance(COUNTDOWN_MS);
  const { startsAt } = (await ada.read('/me')).race;
  await answer(ada, ['3', 'kat', 'wolf'], { race: 1 });
  const french = async (file, query = '') =>
    parse(await owner.read(`/${file}.csv?lang=fr${query}`), { delimiter: ';' });
  const name = `'-Ada, "A"`;
  assert.deepEqual(await french('markbook'), [
    [
      'nom',
      ...['état', 'note (%)', 'points'].map((each) => `'=Semaine; 1\u00a0: ${each}`),
      'Stop <now>\u00a0: état',
      'Stop <now>\u00a0: points',
    ],
    [name, 'fait', '67', '2', 'non commencé', ''],
    ['Bo', 'non commencé', '', '', 'non commencé', ''],
  ]);
  assert.deepEqual((await french('words', '&activity=1'))[1], ["'=1+1 – 2", '1', '1', name]);
  assert.deepEqual((await french('results', '&activity=1'))[1], ['1', name, '2', '1', '1', '2']);
  const inTokyo = new Date(startsAt + 9 * 60 * MINUTE).toISOString().slice(0, 16).replace('T', ' ');
  assert.deepEqual((await french('races', '&timeZone=Asia/Tokyo'))[1], [
    '1',
    inTokyo,
    "'=Semaine; 1",
    '1',
    name,
    '2',
    '',
  ]);
  assert.match((await owner.client.get(`/de/api/rooms/${owner.code}/results.csv`)).text, /"Rang";"Name";/);
  assert.match((await owner.client.get(`/ja/api/rooms/${owner.code}/results.csv`)).text, /"順位","名前",/);
  assert.equal((await owner.request('GET', '/races.csv?timeZone=Mars')).code, 'malformed-request');
});

test('the download of words keeps apart names that have commas', async (t) => {
  const { owner, answer } = await start(t, {}, QUIZ);
  for (const name of ['Lee, Ada', 'Kim, Bo']) await answer(await owner.join(name), ['dog', 'kat', '']);
  assert.deepEqual(parse(await owner.read('/words.csv')).slice(1), [
    ['loup – wolf', '2', '2', 'Lee, Ada; Kim, Bo'],
  ]);
});

for (const [engine, options] of engines()) {
  describe(`a room’s term on ${engine}`, options, () => {
    test('each activity has its own board, and a route without one means the latest', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      const ada = await owner.join('Ada');
      const [early, before] = [await ada.round(), await ada.read('/me')];
      const id = await owner.addActivity({ title: 'Week 2', game: 'stop' });
      assert.notEqual((await ada.read('/me')).revision, before.revision);
      await ada.submit(early, stopAt(9));
      assert.equal((await ada.score(4)).data.rank, 1);
      assert.deepEqual([await boardOf(ada), await boardOf(ada, '?activity=1')], [['Ada 4'], ['Ada 9']]);
      assert.deepEqual((await ada.round({ activity: 1 })).bests, { stop: 9 });
      assert.deepEqual(
        [(await ada.read()).activity.title, (await ada.read('?activity=1')).activity.id],
        ['Week 2', 1],
      );
      for (const path of ['', '/host/races', '/races.csv'])
        assert.equal((await owner.request('GET', `${path}?activity=3`)).code, 'unknown-activity');

      const waiting = await ada.round();
      await owner.post('/host/race');
      await owner.request('DELETE', `/activities/${id}`);
      assert.equal((await ada.submit(waiting, stopAt(1))).code, 'expired-round');
      assert.equal((await ada.read('/me')).race, null);
      assert.equal((await owner.request('DELETE', '/activities/1')).code, 'last-activity');
      assert.deepEqual([await boardOf(ada), (await owner.read('/host')).members[0].games], [['Ada 9'], 1]);
      const { boards, attainments, room_games } = await everyRow(await databaseOf(t, arcade));
      assert.deepEqual(
        [boards.filter(({ key }) => key.includes('/')), attainments.length, room_games.length],
        [[], 1, 1],
      );

      assert.equal(await owner.addActivity({ game: 'stop' }), 3);
      await ada.score(2);
      await owner.request('DELETE', '/host/games?activity=1');
      assert.deepEqual([await boardOf(ada), await boardOf(ada, '?activity=1')], [['Ada 2'], []]);
    });

    test('a pass works on any device and in a locked room, until it is replaced', async (t) => {
      const { owner } = await start(t, { engine });
      const ada = await owner.join('Ada');
      const [{ pass }] = (await owner.post('/host/members', { names: ['Bo'] })).data.members;
      await owner.request('PATCH', '', { isLocked: true });
      const bo = await owner.comeBack(`${pass.slice(0, 5)}-${pass.slice(5)} `.toLowerCase());
      const atHome = await owner.comeBack(ada.pass);
      assert.deepEqual([atHome.id, bo.name, (await ada.read('/me')).pass], [ada.id, 'Bo', ada.pass]);
      const round = await ada.round();

      const replaced = (await owner.post(`/host/members/${ada.id}/pass`)).data;
      for (const device of [ada, atHome])
        assert.equal((await device.request('GET', '/me')).code, 'not-a-member');
      assert.equal((await owner.stranger.post('/members', { pass: ada.pass })).code, 'wrong-pass');
      assert.equal((await (await owner.comeBack(replaced.pass)).submit(round, stopAt(3))).data.rank, 1);
      assert.deepEqual((await owner.request('DELETE', '/host/members')).data, { removed: 0 });
      await bo.read('/me');
    });

    test('the markbook tells apart not started, started, quit, done and late', async (t) => {
      const { arcade, owner, answer } = await start(t, { engine }, { ...QUIZ, options: { learn: true } });
      const dueAt = arcade.services.now() + DAY;
      await owner.request('PATCH', '/activities/1', { dueAt });
      const members = [];
      for (const name of ['Keen', 'Quitter', 'Looker', 'Late', 'Absent'])
        members.push(await owner.join(name));
      const [keen, quitter, looker, late] = members;
      await answer(keen, ['dog', 'kat', 'wolf']);
      await answer(quitter, ['dog', null]);
      await looker.round();
      arcade.advance(2 * DAY);
      await answer(keen, ['', '', '']);
      await answer(late, ['', '', '']);
      const column = async () =>
        (await owner.read('/markbook')).members.map(({ cells: [{ status, mark, finished, quit }] }) => [
          status,
          mark,
          finished,
          quit,
        ]);
      assert.deepEqual(await column(), [
        ['done', 1, 2, 0],
        ['started', null, 0, 1],
        ['started', null, 0, 0],
        ['late', 0, 1, 0],
        ['not-started', null, 0, 0],
      ]);
      assert.equal((await late.read('/activities')).activities[0].mine.status, 'late');
      assert.deepEqual(
        (await owner.read('/host')).members.map(({ games }) => games),
        [2, 0, 0, 1, 0],
      );
      assert.equal((await owner.post('/host/race')).code, 'no-score');
      await owner.request('PATCH', '/activities/1', { dueAt: null });
      assert.equal((await column())[3][0], 'done');
    });

    test('a game keeps the cards that it was dealt, and a word is followed through corrections', async (t) => {
      const { arcade, owner, answer } = await start(t, { engine }, QUIZ);
      const [ada, bo] = [await owner.join('Ada'), await owner.join('Bo')];
      const { deckId, deckRevision } = await ada.read();
      await answer(ada, ['dog', 'cat', '']);
      const waiting = await bo.round({ deckRevision });
      const corrected = [['ours', 'bear'], ['chat', 'cat'], WORDS[0]];
      await owner.client.request('PUT', `/api/decks/${deckId}`, { json: { deck: corrected } });
      arcade.advance(MINUTE);
      const { id, score } = (await bo.submit(waiting, answering('', 'kat', 'wolf'))).data;
      assert.deepEqual([waiting.deck, score], [undefined, 2]);
      assert.deepEqual((await bo.round({ deckRevision })).deck, corrected);

      const unknown = async () =>
        (await owner.read('/host/words')).words.map(({ word, members }) => [word[1], ...members]);
      assert.deepEqual(await unknown(), [
        ['cat', ada.id],
        ['dog', bo.id],
      ]);
      assert.deepEqual(
        (await owner.read('/host/missed')).entries.map(({ entry }) => entry),
        [1, 2],
      );
      await owner.addActivity({ game: 'quiz', deck: deckId });
      await answer(ada, ['bear', 'cat', '']);
      assert.deepEqual(await unknown(), [['dog', ada.id, bo.id]]);

      for (const word of ['unplayed', 'latest'])
        await owner.client.request('PUT', `/api/decks/${deckId}`, {
          json: { deck: [...corrected, [word, word]] },
        });
      arcade.advance(60 * DAY);
      await clearExpired(arcade.services);
      assert.deepEqual(await arcade.store.deckRevisions.listEarlier(deckId), [1, 2]);
      assert.deepEqual((await bo.read(`/games/${id}`)).recording.deck, WORDS);
    });

    test('a game with answers but no mark earns the share of the deck that is known', async (t) => {
      const { owner, answer } = await start(t, { engine }, { ...QUIZ, options: { isUnmarked: true } });
      await answer(await owner.join('Ada'), ['dog', '', 'wolf']);
      assert.equal((await owner.read('/markbook')).members[0].cells[0].mark, 2 / 3);
    });

    test('a corrected deck that has shrunk is still dealt', async (t) => {
      const deck = Array.from({ length: 12 }, (_, index) => [`mot ${index}`, `word ${index}`]);
      const { owner } = await start(t, { engine }, { game: 'pairs', deck, options: { levels: [24] } });
      const ada = await owner.join('Ada');
      const { deckId } = await ada.read();
      await owner.client.request('PUT', `/api/decks/${deckId}`, { json: { deck: deck.slice(0, 3) } });
      const { options: fitted, deckRevision } = await ada.round();
      assert.deepEqual([fitted.levels.at(-1).cards, deckRevision], [6, 2]);
    });

    test('a held game’s mark and words count once it is released', async (t) => {
      const { arcade, owner } = await start(t, { engine }, QUIZ);
      const ada = await owner.join('Ada');
      const { save } = arcade.store.games;
      t.mock.method(arcade.store.games, 'save', (game) => save({ ...game, held: 'pace' }));
      const { id } = (await ada.submit(await ada.round(), answering('dog', '', ''))).data;
      const known = async () => {
        const { mark, score } = (await owner.read('/markbook')).members[0].cells[0];
        return [mark, score, (await owner.read('/host/words')).words.length];
      };
      assert.deepEqual(await known(), [null, null, 0]);
      await owner.post(`/host/games/${id}/release`);
      assert.deepEqual(await known(), [1 / 3, 1, 2]);
    });

    test('a hidden leaderboard gives a member no rank, place or game of another’s', async (t) => {
      const { arcade, owner } = await start(t, { engine });
      const [ada, bo] = [await owner.join('Ada'), await owner.join('Bo')];
      await owner.request('PATCH', '', { hidesLeaderboard: true });
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const receipts = [
        (await ada.score(5, 1)).data,
        (await bo.score(7, 1)).data,
        (await bo.score(7, 1)).data,
      ];
      for (const { rank, rankToday } of receipts) assert.deepEqual([rank, rankToday], [null, undefined]);
      await owner.post('/host/race/finish');
      for (const reader of [ada, owner.stranger]) {
        for (const path of ['/leaderboard', '/leaderboard?period=day', `/games/${receipts[1].id}`])
          assert.equal((await reader.request('GET', path)).code, 'leaderboard-hidden', path);
        assert.deepEqual((await reader.read('/race')).racers, []);
      }
      const { me } = await ada.read('/race');
      assert.deepEqual([me.score, me.place, me.share], [5, null, 0]);
      await ada.read(`/games/${receipts[0].id}`);
      assert.deepEqual(await boardOf(owner), ['Bo 7', 'Ada 5']);
    });

    test('typed names are replaced at once, and the year ends with the code and the activities', async (t) => {
      const { arcade, owner, answer } = await start(t, { engine }, { ...QUIZ, dueAt: 1 });
      const ada = await owner.join('Ada');
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      await answer(ada, ['dog', '', ''], { race: 1 });
      await owner.request('PATCH', '', { generatesNames: true });
      const { name } = await owner.join('Bo');
      assert.equal((await owner.read('/host')).counts.typedNames, 1);
      assert.deepEqual((await owner.post('/host/made-up-names')).data, { renamed: 1 });
      const names = namesOf(await owner.read('/host'));
      assert.deepEqual(
        [names.includes('Ada'), names[1], await boardOf(owner)],
        [false, name, [`${names[0]} 1`]],
      );

      assert.deepEqual((await owner.post('/host/end-year')).data, { removed: 2 });
      assert.equal((await owner.stranger.post('/members', { pass: ada.pass })).code, 'wrong-pass');
      const rows = await everyRow(await databaseOf(t, arcade));
      for (const table of 'members games room_games attainments member_words races racers bests'.split(' '))
        assert.deepEqual(rows[table], [], table);
      assert.equal((await owner.read()).activity.dueAt, null);
    });

    test('an owner sees what a deletion would take, and keeps an idle room', async (t) => {
      const { arcade, owner, answer } = await start(t, { engine }, QUIZ);
      const ada = await owner.join('Ada');
      await answer(ada, ['', '', '']);
      const listed = async () => (await owner.client.get('/api/rooms')).data.rooms[0];
      const { members, games, activities } = await listed();
      assert.deepEqual([members, games], [1, 1]);
      await owner.client.request('DELETE', `/api/decks/${activities[0].deckId}`);
      assert.deepEqual([(await listed()).hasLostDecks, (await listed()).isClosed], [true, true]);
      await owner.addActivity({ game: 'stop' });
      assert.equal((await ada.score(1)).status, 200);
      assert.equal((await ada.post('/rounds', { activity: 1 })).code, 'room-closed');
      assert.equal((await owner.read('/markbook')).members[0].cells[0].status, 'done');

      arcade.advance((ROOM_LIMITS.idleDays - 1) * DAY);
      assert.equal(
        (await owner.post('/host/keep')).data.expiresAt,
        arcade.services.now() + ROOM_LIMITS.idleDays * DAY,
      );
    });

    test('a deck stays hidden when the room that a moderator closed is deleted', async (t) => {
      const { arcade, owner } = await start(t, { engine }, QUIZ);
      const { deckId } = await owner.read();
      await owner.addActivity({ game: 'stop' });
      const moderator = await arcade.player('Mod');
      await arcade.store.players.setModerator(2, 1);
      await new InRoom(moderator, owner.code).request('PATCH', '', { isClosed: true });
      assert.equal((await owner.request('DELETE', '/activities/1')).code, 'not-allowed');
      assert.equal((await owner.request('DELETE')).status, 204);
      assert.equal((await arcade.guest().get(`/api/decks/${deckId}`)).code, 'unknown-deck');
    });
  });
}
