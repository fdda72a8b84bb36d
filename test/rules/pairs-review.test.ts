import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attemptsWithPerfectMemory, review } from '../../components/rules/pairs/review.js';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { perfectPairs, setsOf } from '../support/pairs-moves.js';

for (const [faces, setSize, attempts] of [
  ['aabbcc', 2, 3],
  ['abcabc', 2, 5],
  ['ababcc', 2, 4],
  ['aaabbb', 3, 2],
  ['aabbab', 3, 4],
]) {
  test(`a perfect memory clears ${faces} in ${attempts} attempts`, () => {
    const cards = [...faces];
    assert.equal(attemptsWithPerfectMemory({ cards, setSize }, [...cards.keys()]), attempts);
  });
}

test('a miss counts against the memory only if its last card had been seen', () => {
  const [[a1, a2], [b1, b2], [c1]] = setsOf(pairsRules.start('review', {}).table);
  const moves = [a1, b1, c1, b1, a1, b2, a1, a2].map((value) => ({ t: 0, type: 'flip', value }));
  const [level] = review({ seed: 'review', options: {}, moves });
  assert.deepEqual([level.state.table.misses, level.slips], [3, [{ attempt: 2, cards: [c1, b1] }]]);
});

test('each level is reviewed afresh', () => {
  const levels = review({ seed: 'review', options: {}, moves: perfectPairs('review') });
  assert.deepEqual(
    levels.map(({ slips, perfectAttempts }) => [slips.length, perfectAttempts]),
    [3, 5, 4, 6, 5, 6].map((sets) => [0, sets]),
  );
});
