import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { HOUR, MINUTE } from '../../server/limits.js';
import { COUNTDOWN_MS } from '../../server/use-cases/rooms/state.js';
import { engines, startArcade } from '../support/arcade.js';
import { stopAt } from '../support/extra-games.js';
import { accountAt, answering, makeRoom, roomGames } from '../support/rooms.js';
import { startServer } from '../support/server-process.js';

const extraGames = [roomGames()];

const shown = ({ race, racers }) => [
  race.phase,
  ...racers.map(({ name, state, share, place }) => `${name} ${place ?? `${state} ${share}`}`),
];

async function start(t, engine, names) {
  const arcade = await startArcade(t, { engine, extraGames });
  const owner = await makeRoom(await accountAt(arcade.url), { game: 'stop' });
  const members = [];
  for (const name of names) members.push(await owner.join(name));
  return { arcade, owner, members };
}

for (const [engine, options] of engines()) {
  describe(`a race on ${engine}`, options, () => {
    test('everyone gets one deal, once the countdown ends', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada', 'Bo']);
      const [ada, bo] = members;
      const presses = await Promise.all([owner.post('/host/race'), owner.post('/host/race')]);
      const race = { number: 1, phase: 'countdown', startsAt: arcade.services.now() + COUNTDOWN_MS };
      assert.deepEqual(
        [...presses.map(({ data }) => data), (await ada.read('/me')).race],
        [race, race, race],
      );
      arcade.advance(COUNTDOWN_MS - 1);
      assert.equal((await ada.post('/rounds', { race: 1 })).code, 'race-not-started');
      const early = [
        await ada.round(),
        ...(await Promise.all(['', '/me', '/race'].map((path) => ada.read(path)))),
      ];
      arcade.advance(1);
      const round = await ada.round({ race: 1 });
      assert.equal(JSON.stringify(early).includes(round.seed), false);
      assert.equal((await bo.round({ race: 1 })).seed, round.seed);

      await ada.post('/progress', { race: 1, share: 0.5 });
      arcade.advance(1000);
      assert.deepEqual(await ada.round({ race: 1 }), round, 'A reload comes back to the same round.');
      assert.deepEqual(shown(await owner.read('/host/race')), ['running', 'Ada playing 0.5', 'Bo playing 0']);
      const { id } = (await ada.submit(round, stopAt(3))).data;
      assert.equal((await ada.score(9, 1)).data.score, 3);
      assert.equal((await ada.read('/me')).hasFinished, true);
      assert.equal((await bo.request('GET', `/games/${id}`)).code, 'race-under-way');
      await owner.post('/host/race/finish');
      await bo.read(`/games/${id}`);

      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      assert.equal((await ada.post('/rounds', { race: 1 })).code, 'race-over');
      assert.equal((await ada.post('/progress', { race: 1, share: 1 })).data.hasFinished, false);
      assert.deepEqual(shown(await owner.read('/host/race')), ['running']);
      assert.notEqual((await ada.round({ race: 2 })).seed, round.seed);
      await owner.request('DELETE', '/host/race');
      assert.deepEqual([(await ada.read('/me')).race, (await ada.read('/leaderboard')).total], [null, 1]);
    });

    test('places come from recordings, and a leaver holds nobody up', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada', 'Bo', 'Sleeper', 'Absent']);
      const [ada, bo, sleeper] = members;
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      await Promise.all([
        ada.post('/progress', { race: 1, score: 40 }),
        sleeper.post('/progress', { race: 1, score: 10 }),
      ]);
      assert.deepEqual(shown(await ada.read('/race')), ['running', 'Ada playing 1', 'Sleeper playing 0.25']);
      await bo.score(20, 1);
      await ada.score(20, 1);
      arcade.advance(MINUTE);
      const late = await owner.join('Late');
      const round = await late.round({ race: 1 });
      assert.equal((await owner.read('/host/race')).race.phase, 'running');
      await late.submit(round, stopAt(40));
      assert.deepEqual(shown(await owner.read('/host/race')), [
        'finished',
        'Late 1',
        'Bo 2',
        'Ada 3',
        'Sleeper away 0.25',
      ]);
      assert.equal((await sleeper.post('/progress', { race: 1 })).data.race.phase, 'finished');
      await sleeper.score(1, 1);
      assert.equal((await sleeper.read('/race')).me.place, 4);
      assert.match(await owner.read('/results.csv'), /\n1,"Late",40,1,1,40\r\n2,"Bo",20,1,2,20\r\n/);
    });

    test('nobody sees a deal while it can be taken, or wins with one that they have seen', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada', 'Early', 'Late']);
      const [ada, early, late] = members;
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const taken = await early.round({ race: 1 });
      const { id } = (await ada.score(5, 1)).data;
      assert.equal((await owner.request('GET', `/host/games/${id}`)).code, 'race-under-way');
      await owner.post('/host/race/finish');
      await late.post('/progress', { race: 1 });
      assert.equal((await late.post('/rounds', { race: 1 })).code, 'race-over');
      assert.deepEqual(await early.round({ race: 1 }), taken);
      await early.read(`/games/${id}`);
      assert.equal((await early.post('/rounds', { race: 1 })).code, 'race-over');
      await early.submit(taken, stopAt(99));
      assert.deepEqual(shown(await owner.read('/host/race')), ['finished', 'Ada 1', 'Early 2']);
      assert.deepEqual(
        (await ada.read('/leaderboard')).rows.map(({ name }) => name),
        ['Ada'],
      );
    });

    test('Finish now stops the games under way, which count as they stand, and every race is kept', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Leader', 'Loser']);
      const [leader, loser] = members;
      const deck = ['a', 'b', 'c'].map((letter) => [letter, letter.toUpperCase()]);
      const activity = await owner.addActivity({ game: 'quiz', deck });
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const [round, practice] = [await leader.round({ race: 1 }), await leader.round()];
      await loser.submit(await loser.round({ race: 1 }), answering('A', '', ''));
      const soFar = answering('A', 'B');
      assert.equal((await leader.submit(round, soFar)).code, 'unfinished-game');
      await owner.post('/host/race/finish');
      const podium = await owner.read('/host/race');
      assert.deepEqual([podium.race.isStopped, podium.outstanding], [true, 1]);

      await owner.post('/host/race', { activity: 1 });
      assert.equal((await leader.submit(practice, soFar)).code, 'unfinished-game');
      assert.equal((await leader.submit(round, soFar)).data.rank, 1);
      arcade.advance(COUNTDOWN_MS);
      await loser.score(8, 2);
      await owner.request('DELETE', '/host/race');
      const { races } = await owner.read('/host/races');
      assert.deepEqual(
        races.map((race) => [
          race.activity,
          ...race.racers.map((each) => [each.name, each.place, each.isUnfinished]),
        ]),
        [
          [1, ['Loser', 1, false]],
          [activity, ['Leader', 1, true], ['Loser', 2, false]],
        ],
      );
      assert.deepEqual((await owner.read(`/host/races?activity=${activity}`)).races, races.slice(1));
    });

    test('a game that is stopped earns no time', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada']);
      await owner.addActivity({ game: 'match-up' });
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const round = await members[0].round({ race: 1 });
      await owner.post('/host/race/finish');
      assert.equal((await members[0].submit(round, [{ t: 1, type: 'flip', value: 0 }])).data.rank, null);
      const { racers, outstanding } = await owner.read('/host/race');
      assert.deepEqual([racers[0].place, outstanding], [null, 0]);
      assert.equal((await owner.read('/markbook')).members[0].cells[1].status, 'started');
    });

    test('closing a room to watch its race ends that race for good', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada', 'Bo']);
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const { id } = (await members[0].score(5, 1)).data;
      await owner.request('PATCH', '', { isClosed: true });
      await members[1].read(`/games/${id}`);
      await owner.request('PATCH', '', { isClosed: false });
      assert.equal((await members[1].post('/rounds', { race: 1 })).code, 'race-over');
    });

    test('a race that is left running ends by itself, is put away, and keeps its results', async (t) => {
      const { arcade, owner, members } = await start(t, engine, ['Ada', 'Bo']);
      const [ada, bo] = members;
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const { id } = (await ada.score(3, 1)).data;
      for (const [minutes, phase] of [
        [9, 'running'],
        [9, 'running'],
        [11, 'finished'],
        [1, 'finished'],
      ]) {
        await bo.post('/progress', { race: 1 });
        arcade.advance(minutes * MINUTE);
        assert.equal((await bo.read('/me')).race.phase, phase);
      }
      arcade.advance(HOUR);
      const { race, racers } = await owner.read('/host/race');
      assert.deepEqual([race, racers, (await bo.read('/me')).race], [null, [], null]);
      assert.equal((await bo.post('/rounds', { race: 1 })).code, 'race-over');
      await bo.read(`/games/${id}`);
      assert.match(await owner.read('/results.csv'), /\n1,"Ada",3,1,1,3\r\n/);
    });

    test('a server that is killed in mid-race loses no finished game', async (t) => {
      const names = Array.from({ length: 24 }, (_, index) => `Racer ${index}`);
      const { arcade, owner, members } = await start(t, engine, names);
      arcade.advance(-COUNTDOWN_MS);
      await owner.post('/host/race');
      arcade.advance(COUNTDOWN_MS);
      const doomed = await startServer(t, arcade.location, { EXTRA_GAMES: extraGames[0] });
      const rounds = await Promise.all(members.map((member) => member.at(doomed.url).round({ race: 1 })));
      await members[3].at(doomed.url).post('/progress', { race: 1, share: 0.5 });
      assert.equal(shown(await owner.read('/host/race'))[1], 'Racer 3 playing 0.5');

      const submit = (member, index) => member.submit(rounds[index], stopAt(100 - index));
      const first = members.map((member, index) =>
        submit(member.at(doomed.url), index).catch(() => undefined),
      );
      await Promise.race(first);
      await doomed.stop('SIGKILL');
      const answers = await Promise.all(first);
      assert.ok(answers.some((answer) => answer?.status === 200));
      // Only those who heard nothing send theirs again, to the server that is left.
      await Promise.all(
        members.map((member, index) => answers[index]?.status === 200 || submit(member, index)),
      );
      assert.deepEqual(
        shown(await owner.read('/host/race')).slice(1),
        names.map((name, index) => `${name} ${index + 1}`),
      );
      assert.equal((await owner.read('/host/games')).games.length, names.length);
    });
  });
}
