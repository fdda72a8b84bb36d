import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { TURN_MS } from '../../components/rules/crash/track.js';
import { visit } from './player.js';

/** From Orca being handed a turn's call to the jump. It stands in for the beep, which this player cannot hear. */
const CALL_TO_JUMP_MS = 520;
const CALL = /(Left|Right) is big/;

/** Jumps for some turns and then stops. Gives the points. The first call comes late, so its jump is `hurry` sooner. */
async function play(player, turns, hurry) {
  await player.press('space');
  let start = Infinity;
  for (let turn = 0; turn < turns; turn++) {
    const next = () => player.sinceKey.find(({ text }) => CALL.test(text) || /Game over/.test(text));
    const { text, queuedAt } = await player.until(next, 'the next turn');
    if (!CALL.test(text)) break;
    start = Math.min(start, queuedAt - turn * TURN_MS);
    await sleep(start + turn * TURN_MS + CALL_TO_JUMP_MS - (turn ? 0 : hurry) - performance.now());
    await player.press(text.startsWith('Left') ? 'o' : 'p');
  }
  await player.hearOnce(/Game over/, /Game over\. Points: \d+/);
  return Number(/Game over\. Points: (\d+)/.exec(player.heard)[1]);
}

test('Crash!: played with Space, O and P, and the crash is heard once', async (t) => {
  const player = await visit(t, '/games/crash/');
  await player.tabTo(/Play as guest/);
  await player.press('Return');
  await player.hearOnce(/O jumps the left/, /Focus mode/);

  // A jump has 200 ms to land in, which a busy machine can miss.
  const scores = [];
  for (let hurry = 50; scores.length < 10 && !scores.includes(4);) {
    scores.push(await play(player, 4, hurry));
    if (!scores.at(-1)) hurry += /too early/.test(player.heard) ? -70 : 100;
  }
  t.diagnostic(`Points: ${scores.join(', ')}.`);
  assert.equal(scores.at(-1), 4);

  await player.press('l');
  await player.hearOnce(/1: You, 4/);
});
