import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { hearSequence } from './simon.js';

test('Simon: played with the digits into level 3, and a mistake gives the score once', async (t) => {
  const player = await visit(t, '/games/simon/');
  await player.press('Return');
  for (let length = 1; length <= 9; length++) {
    const keys = await hearSequence(player);
    assert.equal(keys.length, length);
    if (length === 9) {
      const { beganAt, endedAt } = player.sinceKey.find(({ text }) => /Green|Red|Yellow|Blue/.test(text));
      const each = Math.round((endedAt - beganAt) / length);
      t.diagnostic(`At level 3 a colour took ${each} ms to say.`);
      assert.ok(each < 450, 'speech keeps up with a step of 400 ms');
    }
    await player.type(keys.slice(0, -1).join(''));
    await player.press(keys.at(-1));
    await player.hear(new RegExp(`${5 * length} points`));
  }
  const [due] = await hearSequence(player);
  await player.press(due === '1' ? '2' : '1');
  await player.hearOnce(/Oops/, /Game over/i, /45\s*points/, /came next/);

  await player.tabTo(/Play Again push/i);
  await player.press('Return');
  const [first] = await hearSequence(player);
  assert.doesNotMatch(player.heard, /Game over/i);

  await player.tabTo(/Menu/);
  await player.press('Return');
  await player.hearOnce(/Menu/i);
  await player.press('Escape');
  await player.hear(/Focus mode/);
  await player.press(first);
  await player.hear(/5 points/);
});
