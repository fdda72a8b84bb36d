import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LEVELS } from '../../components/rules/pairs/levels.js';
import { clearTable } from './cards.js';
import { visit } from './player.js';

test('Pairs: three levels are cleared in time, and each result is heard once', async (t) => {
  const player = await visit(t, '/pairs.php');
  for (const level of [1, 2, 3]) {
    await player.press('Return');
    const began = player.pressedAt;
    const [, cards, setSize] = (await player.hear(/Level \d: (\d+) cards in sets of (\d)/)).map(Number);
    await player.catch(/Card 1, face down/, 1400);
    await player.press('Down');
    const columns = (await player.catch(/Card (\d+), face down/, 700))[1] - 1;
    assert.equal(columns, [3, 5, 4][level - 1], 'Down goes to the card below');
    await player.press('Up');
    await player.catch(/Card 1,/, 700);
    await clearTable(player, { cards, setSize, columns, cleared: /clear!/ });
    const seconds = Math.round((player.pressedAt - began) / 1000);
    t.diagnostic(`Level ${level} took ${seconds} s of ${LEVELS[level - 1].seconds}.`);
    await player.hearOnce(/Match!/, new RegExp(`Level ${level} clear!`), /Next level/);
  }

  await player.tabTo(/End game/);
  await player.press('Return');
  await player.hearOnce(/Game over/, /\d+ points/);

  await player.tabTo(/Challenge a friend/);
  await player.press('Return');
  await player.hearOnce(/Whoever opens this link/, /link is copied/);
  assert.doesNotMatch(player.heard, /http|127/);
  await player.press('Escape');
  await player.hearOnce(/Challenge a friend/);
  assert.doesNotMatch(player.heard, /Game over|score waits/);
});
