import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { hearSequence } from './simon.js';

test('a player registers, hearing each error and choice once, and finds their score on the board', async (t) => {
  const player = await visit(t, '/registration.php');
  await player.tabTo(/Nickname/);
  await player.press('Return');
  await player.hearOnce(/Please enter a nickname/);
  await player.type('Ada');
  await player.press('slash');
  await player.hearOnce(/cannot contain/);

  await player.tabTo(/Shuffle/);
  await player.press('Return');
  await player.hearOnce(/face with/);
  await player.tabTo(/radio button/);
  await player.press('space');
  await player.listen();
  assert.doesNotMatch(player.heard, /face with[^]*face with/);

  await player.tabTo(/Register push button/);
  await player.press('Return');
  await player.hearOnce(/Nickname entry/, /cannot contain/);
  await player.press('End');
  await player.press('BackSpace');
  await player.press('Return');
  await player.hear(/You are registered as\s+Ada/);

  await player.tabTo(/^Simon/);
  await player.press('Return');
  await player.arrive(/Simon.*Pairs Arcade/);
  await player.press('Return');
  const [first] = await hearSequence(player);
  await player.press(first);
  const [due] = await hearSequence(player);
  await player.press(due === '1' ? '2' : '1');
  await player.hearOnce(/Game over/i, /5\s*points/, /You are ranked 1/);

  await player.tabTo(/See the leaderboard.* link/);
  await player.press('Return');
  await player.arrive(/Leaderboard.*Pairs Arcade/);
  for (let images = 0; images < 3 && !/Ada.s avatar/.test(player.heard); images++) {
    await player.press('g');
    await player.listen();
  }
  assert.match(player.heard, /Ada.s avatar/);
});
