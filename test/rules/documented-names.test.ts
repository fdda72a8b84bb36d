import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goneWithoutStep } from '../support/documented-names.js';

const PINNED = ['attribute a-game player', 'attribute b-game player', 'export pairs-elements/kit Old'];
const [OF_A, OF_B, EXPORT] = PINNED;

for (const [what, changelog, expected] of [
  ['no step', '### Upgrading\n', PINNED],
  ['a step for one element', '### Upgrading\n\n- On `<a-game>`, drop\n  `player="Ada"`.\n', [OF_B, EXPORT]],
  ['a step for all', '### Upgrading\n\n- In every game, drop `player`.\n- Replace `Old()`.\n', []],
  ['the tag in another step', '### Upgrading\n\n- `player` and `Old`\n- `<a-game>`\n', [OF_A, OF_B]],
  ['a longer name', '### Upgrading\n\n- In every game, `player-id` and `Older`\n', PINNED],
  ['a mention elsewhere', '### Upgrading\n\n### Fixed\n\n- In every game, `player` and `Old`\n', PINNED],
]) {
  test(`the documented names that have gone, with ${what}`, () => {
    assert.deepEqual(goneWithoutStep(PINNED, [], changelog), expected);
  });
}

test('a name that is still offered needs no step', () => {
  assert.deepEqual(goneWithoutStep(PINNED, [...PINNED, 'element c-game'], ''), []);
});
