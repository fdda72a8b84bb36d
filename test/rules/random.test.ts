import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../components/rules/random.js';

test('its output is pinned, since stored games depend on it', () => {
  const random = createRandom('pairs');
  assert.deepEqual(
    [random.below(1000), random.below(1000), ...random.shuffle([1, 2, 3, 4, 5])],
    [102, 403, 4, 5, 1, 2, 3],
  );
});

test('across seeds that differ by a character, every order of four cards is equally likely', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = createRandom(`seed/${seed}`).shuffle([1, 2, 3, 4]).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  assert.equal(counts.size, 24);
  // The 99.9th percentile for 23 degrees of freedom.
  assert.ok(chiSquared < 49.7, `chi-squared is ${chiSquared}`);
});
