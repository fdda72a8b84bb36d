import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';

const KEYS = { Red: '1', Blue: '2', Yellow: '3', Green: '4', Orange: '5' };

async function hearSequence(player) {
  const [, shown] = await player.hear(/Watch Simon([^]*)keys 1 to 5/);
  return shown.match(/Red|Blue|Yellow|Green|Orange/g).map((colour) => KEYS[colour]);
}

test('Chameleon: played with the digits, and a mistake gives the result once', async (t) => {
  const player = await visit(t, '/games/chameleon/');
  await player.tabTo(/Strict mode/);
  await player.press('space');
  await player.hear(/checked/);
  await player.tabTo(/Start/, 'shift+Tab');
  await player.press('Return');
  for (const level of [1, 2, 3]) {
    const keys = await hearSequence(player);
    assert.equal(keys.length, level);
    await player.type(keys.slice(0, -1).join(''));
    await player.press(keys.at(-1));
    await player.hear(new RegExp(`Level ${level} cleared`));
  }
  const [due] = await hearSequence(player);
  await player.press(due === '1' ? '2' : '1');
  await player.hearOnce(/Game over/i, /but it was/, /Levels cleared: 3/);
});
