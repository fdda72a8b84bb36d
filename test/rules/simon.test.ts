import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance, IllegalMove, replay } from '../../components/rules/game.js';
import { turnStartsAt } from '../../components/rules/sequence.js';
import { simonRules } from '../../components/rules/simon/rules.js';

/** Repeats so many sequences, each press `gap()` after the last. Notes when every flash began. */
function play(sequences, { seed = 'c', level = 1, gap = () => 300 } = {}) {
  const options = { level };
  const [moves, flashes] = [[], []];
  let state = simonRules.start(seed, options);
  for (let count = 0; count < sequences; count++) {
    const { steps, showAt, stepMs } = state.sequence;
    let t = turnStartsAt(state.sequence);
    flashes.push(...steps.map((_, step) => showAt + step * stepMs));
    for (const value of steps) {
      moves.push({ t: (t += gap()), type: 'press', value });
      state = advance(simonRules, state, moves.at(-1));
      if (state.echo.isLit) flashes.push(t);
    }
  }
  return { seed, options, moves, state, flashes };
}

function lose(game) {
  const { sequence } = game.state;
  const t = turnStartsAt(sequence);
  const wrong = { t, type: 'press', value: (sequence.steps[0] + 1) % 4 };
  return { ...game, moves: [...game.moves, wrong, { t: t + 1000, type: 'timeout' }] };
}

test('a seed always gives the same sequence', () => {
  assert.deepEqual(play(9).state.sequence.steps, [1, 0, 0, 3, 3, 2, 2, 0, 0, 0]);
});

for (const [level, sequences, points, stepMs, isLevelUp] of [
  [1, 0, 0, 1000, false],
  [1, 3, 15, 1000, false],
  [1, 4, 20, 700, true],
  [1, 7, 35, 700, false],
  [1, 8, 40, 400, true],
  [1, 20, 100, 400, false],
  [2, 0, 0, 700, false],
  [2, 4, 20, 700, false],
  [2, 8, 40, 400, true],
  [3, 0, 0, 400, false],
  [3, 4, 20, 400, false],
  [3, 8, 40, 400, false],
]) {
  test(`from level ${level}, ${sequences} sequences make ${points} points and steps of ${stepMs} ms`, () => {
    const { state, moves } = play(sequences, { level });
    assert.deepEqual([state.points, state.sequence.stepMs, state.isLevelUp], [points, stepMs, isLevelUp]);
    assert.equal(state.sequence.showAt - (moves.at(-1)?.t ?? 0), isLevelUp ? 2000 : 1000);
  });
}

const press = (t, value) => ({ t, type: 'press', value });

for (const [what, moves, reason] of [
  ['a press during the playback', [press(1699, 1)], /still being shown/],
  ['a fifth pad', [press(1700, 4)], /no such pad/],
  ['a press of no pad', [press(1700)], /no such pad/],
  ['another game’s move', [{ t: 1700, type: 'flip', value: 1 }], /no such move/],
  ['a second try after a mistake', [press(1700, 0), press(1800, 1)], /mistake/],
  ['an ending with no mistake', [{ t: 2700, type: 'timeout' }], /does not run out/],
  ['an early ending', [press(1700, 0), { t: 2699, type: 'timeout' }], /does not run out/],
  ['a press after the end', [press(1700, 0), { t: 2700, type: 'timeout' }, press(2700, 1)], /already over/],
]) {
  test(`${what} is illegal`, () => {
    assert.match(replay(simonRules, { seed: 'c', options: { level: 1 }, moves }).reason, reason);
  });
}

test('every starting level is ranked, and nothing else is an option', () => {
  for (const level of [1, 2, 3]) {
    assert.deepEqual(simonRules.readOptions({ level }), { level });
    assert.ok(simonRules.isRanked({ level }));
  }
  assert.deepEqual(simonRules.readOptions({}), { level: 1 });
  for (const raw of [
    null,
    [],
    'fast',
    { level: 0 },
    { level: 4 },
    { level: '2' },
    { level: 1, points: 50 },
  ]) {
    assert.equal(simonRules.readOptions(raw), undefined);
  }
});

test('a game with no points earns no entry', () => {
  assert.deepEqual(simonRules.outcome(replay(simonRules, lose(play(0)))).entries, {});
});

const anyGame = fc
  .tuple(fc.nat(14), fc.string(), fc.constantFrom(1, 2, 3), fc.infiniteStream(fc.nat(600)))
  .map(([sequences, seed, level, gaps]) => ({
    sequences,
    ...play(sequences, { seed, level, gap: () => gaps.next().value }),
  }));

test('any honest game replays to five points a sequence', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const end = replay(simonRules, lose(game));
      assert.ok(!(end instanceof IllegalMove));
      assert.equal(simonRules.phase(end), 'over');
      assert.equal(simonRules.outcome(end).score, 5 * game.sequences);
    }),
    { seed: 1 },
  );
});

test('no second holds more than three flashes, however fast the player presses', () => {
  fc.assert(
    fc.property(anyGame, ({ flashes }) => flashes.slice(3).every((t, index) => t - flashes[index] >= 1000)),
    { seed: 1, numRuns: 300 },
  );
});

test('every press lights its pad at an ordinary pace', () => {
  assert.equal(play(6, { level: 3, gap: () => 350 }).flashes.length, 2 * 21);
});
