import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance, IllegalMove, replay } from '../../components/rules/game.js';
import { deal } from '../../components/rules/pairs/deal.js';
import { LEVELS } from '../../components/rules/pairs/levels.js';
import { pairsRules, pointsForSet } from '../../components/rules/pairs/rules.js';
import { perfectPairs, setsOf } from '../support/pairs-moves.js';

const seed = 'rules';
const after = (moves, options = {}) => replay(pairsRules, { seed, options, moves });
const flips = (t, ...cards) => cards.map((value) => ({ t, type: 'flip', value }));
const [[a1, a2], [b1, b2]] = setsOf(pairsRules.start(seed, {}).table);
const misses = (count) => Array.from({ length: count }, () => flips(0, a1, b1)).flat();

test('the levels', () => {
  const row = (field) => LEVELS.map((level) => level[field]);
  assert.deepEqual(row('cards'), [6, 10, 12, 18, 20, 24]);
  assert.deepEqual(row('setSize'), [2, 2, 3, 3, 4, 4]);
  assert.deepEqual(row('misses'), [6, 10, 16, 24, 32, 40]);
  assert.deepEqual(row('seconds'), [60, 90, 120, 180, 240, 300]);
});

for (const [size, missed, milliseconds, points] of [
  [2, 0, 0, 200],
  [2, 0, 199, 200],
  [2, 0, 200, 199],
  [3, 2, 4100, 250],
  [4, 30, 0, 80],
  [2, 0, 59_000, 40],
]) {
  test(`a set of ${size} after ${missed} misses and ${milliseconds} ms earns ${points}`, () => {
    assert.equal(pointsForSet(size, missed, milliseconds), points);
  });
}

test('misses and time count from the previous set', () => {
  const first = [...misses(2), ...flips(1000, a1, a2)];
  assert.equal(after(first).points, 165);
  assert.equal(after([...first, ...flips(1400, b1, b2)]).points, 165 + 198);
});

test('an attempt at a set of three is a miss at the first card that differs', () => {
  const options = { levels: [{ cards: 6, setSize: 3 }] };
  const [[x1, x2], [y1]] = setsOf(pairsRules.start(seed, options).table);
  assert.deepEqual(after(flips(0, x1, y1), options).table.missed, [x1, y1]);
  assert.equal(after(flips(0, x1, x2), options).table.attempts, 0);
  assert.equal(after(flips(0, x1, x2, y1), options).table.misses, 1);
});

test('the sixth miss loses level 1, but not in practice', () => {
  assert.equal(after(misses(5)).ending, undefined);
  assert.equal(after(misses(6)).ending, 'misses');
  assert.equal(after([...misses(50), ...flips(9_000_000, a1)], { practice: true }).ending, undefined);
});

test('the points so far count, and a level with none gets no entry', () => {
  const moves = [
    ...perfectPairs(seed, { levels: 1 }).slice(0, -1),
    { t: 0, type: 'next' },
    { t: 90_000, type: 'timeout' },
  ];
  const { entries, details } = pairsRules.outcome(after(moves));
  assert.deepEqual(entries, { pairs: 600, 'pairs-level-1': 600 });
  assert.deepEqual(details.total, { points: 600, attempts: 3, milliseconds: 90_000 });
});

for (const [what, moves, reason] of [
  ['a card that is up', flips(0, a1, a1), /Move 2 .* already face up/],
  ['a matched card', flips(0, a1, a2, a1), /already face up/],
  ['a card off the table', flips(0, 6), /no such card/],
  ['a flip of nothing', [{ t: 0, type: 'flip' }], /no such card/],
  ['time going back', [...flips(5, a1), ...flips(4, a2)], /in order/],
  ['a fraction of a millisecond', flips(0.5, a1), /whole milliseconds/],
  ['a flip as time runs out', flips(60_000, a1), /already run out/],
  ['an early timeout', [{ t: 59_999, type: 'timeout' }], /does not run out/],
  ['skipping a level', [{ t: 0, type: 'next' }], /not clear/],
  ['a move after the end', [{ t: 0, type: 'end' }, ...flips(0, a1)], /already over/],
  ['an unknown move', [{ t: 0, type: 'win' }], /no such move/],
]) {
  test(`illegal: ${what}`, () => assert.match(after(moves).reason, reason));
}

test('every deal has whole sets, of which no two differ by colour alone', () => {
  const check = (anySeed, level) => {
    const { table, faces } = deal(anySeed, level);
    assert.deepEqual(
      setsOf(table).map(({ length }) => length),
      Array(level.cards / level.setSize).fill(level.setSize),
    );
    assert.equal(new Set(faces.map(({ eyes, mouth }) => eyes + mouth)).size, level.cards / level.setSize);
  };
  fc.assert(fc.property(fc.string(), fc.constantFrom(...LEVELS), check), { seed: 2, numRuns: 500 });
});

test('a perfect, instant game wins 9000 points on any deal', () => {
  const check = (anySeed) => {
    const end = replay(pairsRules, { seed: anySeed, options: {}, moves: perfectPairs(anySeed) });
    assert.deepEqual([end.ending, pairsRules.outcome(end).score], ['won', 9000]);
  };
  fc.assert(fc.property(fc.string(), check), { seed: 3 });
});

test('whatever is clicked, the counts add up and the legal moves replay to the same state', () => {
  const clicks = fc.array(fc.tuple(fc.nat(11), fc.nat(900)), { maxLength: 150, size: 'max' });
  const check = (anySeed, picks) => {
    let state = pairsRules.start(anySeed, {});
    let t = 0;
    const moves = [];
    for (const [value, wait] of picks) {
      const move =
        pairsRules.phase(state) === 'level-clear'
          ? { t, type: 'next' }
          : { t: (t += wait), type: 'flip', value };
      const next = advance(pairsRules, state, move);
      if (next instanceof IllegalMove) continue;
      moves.push(move);
      state = next;
      const { open, missed, matched, setSize, attempts, misses: missCount } = state.table;
      assert.ok(open.length + missed.length <= setSize);
      assert.equal(attempts, missCount + matched.length / setSize);
      assert.ok(state.points >= 20 * matched.length && state.points <= 100 * matched.length);
    }
    assert.deepEqual(replay(pairsRules, { seed: anySeed, options: {}, moves }), state);
  };
  fc.assert(fc.property(fc.string(), clicks, check), { seed: 4, numRuns: 300 });
});

test('only the standard game is ranked', () => {
  const isRanked = (raw) => pairsRules.isRanked(pairsRules.readOptions(raw));
  assert.deepEqual([{}, { practice: true }, { levels: [4] }, { deckSize: 9 }].map(isRanked), [
    true,
    false,
    false,
    false,
  ]);
  for (const raw of [null, [], { speed: 2 }, { levels: [3] }, { deckSize: 2 }])
    assert.equal(pairsRules.readOptions(raw), undefined);
});
