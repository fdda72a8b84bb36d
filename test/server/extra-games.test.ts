import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, test } from 'node:test';
import { loadCatalogue } from '../../server/games/load.js';
import { emptyLocation, engines, startArcade } from '../support/arcade.js';
import { registeredClient } from '../support/client.js';
import { gameModule, playStop, stopAt, writeModule } from '../support/extra-games.js';
import { scratchFolder } from '../support/scratch.js';
import { runCommand, startServer } from '../support/server-process.js';

const standings = async (client, board) =>
  (await client.board(`board=${board}`)).rows.map(({ name, score }) => `${name} ${score}`);

test('the built server ranks and exports the games of modules that have their own copy of the package', async (t) => {
  const location = await emptyLocation();
  const [current, other] = [gameModule(), gameModule(`named('other')`)];
  const settings = { EXTRA_GAMES: ` ${relative('.', current)} , ${other},${other}, ` };
  const ada = await registeredClient((await startServer(t, location, settings)).url, 'Ada');
  for (const game of ['stop', 'other']) {
    const round = await ada.startRound(game);
    assert.deepEqual((await ada.submit(round, [{ t: 0, type: 'go' }])).data.error, {
      code: 'illegal-move',
      message: 'Move 1 is illegal: only stop will do.',
    });
    assert.equal((await ada.submit(round, stopAt(7))).data.rank, 1);
  }
  assert.match(
    (await runCommand(location, ['export', 'other'], settings)).stdout,
    /"points"\r\n1,"Ada",.*,7\r\n$/,
  );
});

test('a bad module stops the start with one line, before the store is touched', async () => {
  const location = await emptyLocation();
  const path = writeModule('setInterval(() => {}, 1000); throw new TypeError("two\\nlines")');
  const { code, stdout, stderr } = await runCommand(location, [], { EXTRA_GAMES: path });
  const line = `EXTRA_GAMES names ${path}, which cannot be used: TypeError: two lines.\n`;
  assert.deepEqual([code, stdout, stderr, readdirSync(location.dataDir)], [1, '', line, []]);
});

test('each way for a module to be bad is named', async () => {
  const first = gameModule(`named('first')`);
  for (const [path, cause] of [
    ['nowhere.mjs', /there is no file \/.*nowhere\.mjs/],
    [scratchFolder(), /there is no file/],
    [writeModule('export default {'), /SyntaxError|Transform failed/],
    [writeModule('import "./lost.mjs"'), /Cannot find module.*lost\.mjs/],
    [writeModule('throw null'), /: null/],
    [writeModule('export const rules = {}'), /no default export/],
    ...[
      ['{ stop: { tag: "stop", script: "game.mjs" } }', /elements\.stop\.tag must be a tag/],
      ['{ stop: { tag: "stop-game", script: "lost.js" } }', /there is no file \/.*lost\.js/],
      ['{ pairs: { tag: "stop-game", script: "game.mjs" } }', /elements\.pairs is not one of its games/],
    ].map(([elements, cause]) => [gameModule(`stop(); export const elements = ${elements}`), cause]),
    ...[
      ['stop({ choices: [{ name: "deck", label: "Deck", values: [] }] })', /choices\.0\.name must not be/],
      ['[]', /empty list/],
      ['[stop(), 3]', /default\[1] must be a game’s rules/],
      ['stop({ play: undefined })', /default\.play must be a function/],
      ['stop({ title: " " })', /default\.title must be text/],
      ['stop({ version: 1.5 })', /default\.version must be a whole number/],
      ['stop({ game: "a/b" })', /default\.game must be 1 to 40 lower-case/],
      ['stop({ boards: [] })', /default\.boards must be a list of 1/],
      ['stop({ boards: [board(`a"b`)] })', /boards\.0\.id must be 1 to 40/],
      ['stop({ boards: [board("constructor")] })', /boards\.0\.id must not be/],
      ['stop({ boards: [board("a", "seconds")] })', /boards\.0\.unit must be "points" or/],
      ['stop({ boards: [board("a"), board("a")] })', /must not repeat an id/],
      ['stop({ game: "pairs", version: 2 })', /"pairs" is taken by the game "pairs" of the arcade/],
      ['named("pairs-level-1")', /"pairs-level-1" is taken by the game "pairs"/],
      ['stop({ boards: [board("match-up")] })', /"match-up" is taken/],
      ['stop({ boards: [board("first")] })', /"first" is taken by the game "first" of \/.*game\.mjs/],
      ['[stop(), stop({ game: "other" })]', /"stop" is taken by the game "stop" of the same module/],
      ['[stop(), stop()]', /version 1 of "stop" twice/],
      ['[stop(), stop({ version: 2, boards: [board("stop", "milliseconds")] })]', /changes its unit/],
    ].map(([exported, cause]) => [gameModule(exported), cause]),
  ]) {
    await assert.rejects(loadCatalogue([first, path]), ({ message }) => {
      assert.ok(message.startsWith(`EXTRA_GAMES names ${path}, `) && !message.includes('\n'), message);
      assert.match(message, cause);
      return true;
    });
  }
});

const ending = (changes) =>
  `outcome() { return { score: 1, board: this.game, entries: {}, ...${changes} }; }`;

/** A member that spoils a game's rules, and what the log then says. */
const FAULTS = [
  ['readOptions() { throw new Error("oops"); }', /in readOptions: oops/],
  ['readOptions: () => ({ text: "é".repeat(600) })', /options must be at most 1024 bytes/],
  ['readOptions: () => new Set()', /options must be JSON/],
  ['isRanked() { throw "oops"; }', /in isRanked: 'oops'/],
  ['start() {}', /in start: undefined is not a state/],
  ['play() { throw Object.assign(new Error("oops"), { code: "ECONNRESET" }); }', /in play: oops/],
  ['play() {}', /in play: undefined is not a state/],
  ['async play() { throw new Error("later"); }', /must not be async/],
  ['phase: () => "won"', /'won' is not a phase/],
  ['deadline: () => NaN', /NaN is not a time/],
  ['outcome() {}', /outcome must have a score/],
  [ending('{ score: NaN }'), /outcome\.score must be a whole number/],
  [ending('{ entries: { [this.game]: 1.5 } }'), /outcome\.entries\..* must be a whole number/],
  [ending('{ entries: { [this.game]: 1e15 } }'), /outcome\.entries\..* must be a whole number/],
  [ending('{ board: "pairs" }'), /"pairs" is not one of its boards/],
  [ending('{ entries: { pairs: 1 } }'), /"pairs" is not one of its boards/],
  [ending('{ mark: 1.5 }'), /outcome\.mark must be a number from 0 to 1/],
  [ending('{ answers: [{ entry: -1, isRight: true }] }'), /answers\.0\.entry must be a place in the deck/],
  [ending('{ answers: [{ entry: 0, isRight: "yes" }] }'), /answers\.0\.isRight must be true or false/],
  [ending('{ details: { big: 1n } }'), /details must be JSON/],
  [ending('{ details: "x".repeat(1e5) }'), /details must be at most/],
];

for (const [engine, options] of engines()) {
  describe(`extra games on ${engine}`, options, () => {
    test('rules that fail refuse their own game, are logged, and spoil nothing beside them', async (t) => {
      const faulty = FAULTS.map(([member], index) => `named('bad-${index}', { ${member} })`);
      const arcade = await startArcade(t, { engine, extraGames: [gameModule(`[stop(), ${faulty}]`)] });
      const [ada, ben] = [await arcade.player('Ada'), await arcade.player('Ben')];
      async function expectRefused([, logged], index) {
        const round = await ada.post('/api/rounds', { json: { game: `bad-${index}`, rules: 1 } });
        const { status, code } = round.code ? round : await ada.submit(round.data, stopAt(1));
        assert.deepEqual([status, code], [422, 'broken-rules'], String(logged));
        assert.match(
          arcade.logs.find(({ fault }) => fault?.message.includes(`"bad-${index}"`)).fault.message,
          logged,
        );
      }
      const expectRanked = async (_, index) => assert.equal((await playStop(ben, index)).data.rank, 1);
      await Promise.all([...FAULTS.map(expectRefused), ...FAULTS.map(expectRanked)]);
      assert.deepEqual((await ada.get('/api/me/data')).data.games, []);
      assert.equal((await ada.board()).total, 0);
    });

    test('the largest options fit in a round, and are stored as they were before the rules had them', async (t) => {
      const game = 'g'.repeat(40);
      const greedy = `named('${game}', { start: (_, options) => (delete options.text, {}) })`;
      const ada = await (await startArcade(t, { engine, extraGames: [gameModule(greedy)] })).player('Ada');
      const largest = { text: 'x'.repeat(1013) };
      const { id } = (await ada.submit(await ada.startRound(game, largest), stopAt(1))).data;
      assert.deepEqual((await ada.get(`/api/games/${id}`)).data.recording.options, largest);
    });

    test('taking a module away loses nothing, even through a backup', async (t) => {
      const extraGames = [gameModule()];
      const before = await startArcade(t, { engine, extraGames });
      const [ada, ben] = [await before.player('Ada'), await before.player('Ben')];
      await playStop(ben, 9);
      const { id } = (await playStop(ada, 5)).data;
      await ada.request('PUT', '/api/me/settings/stop', { json: { muted: true } });
      const waiting = await ada.startRound('stop');

      const away = await startArcade(t, { location: before.location });
      const meanwhile = ada.copy(away.url);
      assert.equal((await meanwhile.submit(waiting, stopAt(6))).code, 'unknown-game');
      assert.equal((await meanwhile.board('board=stop')).error.code, 'unknown-board');
      assert.equal((await meanwhile.get(`/api/games/${id}`)).data.score, 5);
      const { games, settings } = (await meanwhile.get('/api/me/data')).data;
      assert.deepEqual([games[0].recording.moves, settings], [stopAt(5), { stop: { muted: true } }]);
      assert.equal((await ben.copy(away.url).request('DELETE', '/api/me')).status, 204);
      const [file, location] = [`${scratchFolder()}/backup`, await emptyLocation(engine)];
      await runCommand(away.location, ['backup', file], { EXTRA_GAMES: 'gone.mjs' });
      await runCommand(location, ['restore', file]);

      const back = ada.copy((await startArcade(t, { location, extraGames })).url);
      assert.deepEqual(await standings(back, 'stop'), ['Ada 5']);
      assert.deepEqual((await back.get('/api/session')).data.bests, { stop: 5 });
      assert.equal((await back.submit(waiting, stopAt(6))).data.rank, 1);
      const { game, played, average, bests } = (await back.get('/api/me/statistics')).data.at(-1);
      assert.deepEqual(
        [game, played, average, bests],
        ['stop', 2, 5.5, [{ board: 'stop', score: 6, rank: 1 }]],
      );
    });

    test('a second version, which adds a board and drops one, leaves the first one’s games and rounds good', async (t) => {
      const first = `stop({ boards: [board('stop'), board('dropped')] })`;
      const second = `stop({
        version: 2,
        boards: [board('stop'), board('added', 'milliseconds')],
        play: (_, { value }) => ({ score: 10 * value }),
      })`;
      const before = await startArcade(t, { engine, extraGames: [gameModule(first)] });
      const early = await before.player('Ada');
      const { id } = (await playStop(early, 3)).data;
      const begun = await early.startRound('stop');

      const after = await startArcade(t, {
        location: before.location,
        extraGames: [gameModule(`[${second}, ${first}]`)],
      });
      const [ada, ben] = [early.copy(after.url), await after.player('Ben')];
      const { recording, score } = (await ben.get(`/api/games/${id}`)).data;
      assert.deepEqual([recording.rules, recording.moves, score], [1, stopAt(3), 3]);
      assert.equal((await ada.submit(begun, stopAt(4))).data.score, 4);
      const round = await ben.post('/api/rounds', { json: { game: 'stop', rules: 2 } });
      assert.equal((await ben.submit(round.data, stopAt(4))).data.score, 40);
      assert.deepEqual(
        await Promise.all(['stop', 'added', 'dropped'].map((board) => standings(ada, board))),
        [['Ben 40', 'Ada 4'], ['Ben 40'], ['Ada 4']],
      );
    });
  });
}
