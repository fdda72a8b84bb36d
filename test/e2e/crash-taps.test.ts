import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { openCrash, start, survive } from './crash-player.js';
import { button, SCREENS, waitForState } from './support.js';

async function openAsGuest(t, hasTouch) {
  const arcade = await startArcade(t);
  const page = await openCrash(t, arcade, { viewport: SCREENS.phone, hasTouch, reducedMotion: 'reduce' });
  await button(page, 'Play as guest').press('Enter');
  return { arcade, page };
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Gives a way to ask how many of an event there have been since. */
async function count(page, type) {
  const log = await page.evaluateHandle((name) => {
    const heard = [];
    document.addEventListener(name, (event) => heard.push(event));
    return heard;
  }, type);
  return () => log.evaluate(({ length }) => length);
}

for (const hasTouch of [true, false]) {
  for (const name of ['Start', 'Restart']) {
    test(`a double ${hasTouch ? 'tap' : 'click'} on ${name} is one game`, async (t) => {
      const { arcade, page } = await openAsGuest(t, hasTouch);
      if (name === 'Restart') await start(page).then(() => survive(page, arcade, 0));
      const starts = await count(page, 'pairs-start');
      const point = await middleOf(button(page, name));
      await page.mouse.move(...point);
      for (const clickCount of [1, 2]) {
        if (hasTouch) await page.touchscreen.tap(...point);
        else for (const half of ['down', 'up']) await page.mouse[half]({ clickCount });
        // The arcade answers between the two halves.
        await waitForState(page, 'playing');
      }
      assert.equal(await starts(), 1);
    });
  }
}

test('each prompt names a button for a finger, and a key for a keyboard', async (t) => {
  const { arcade, page } = await openAsGuest(t, true);
  await page.route('**/api/leaderboard?*', (route) => route.abort());
  await button(page, 'L: top five').tap();
  await page.locator('.sheet').getByText('Tap L to try again.').waitFor();
  await page.getByText('Tap B to go back').waitFor();
  await button(page, 'B: back').tap();
  await page.getByText('Tap Start to play').waitFor();
  assert.doesNotMatch(await page.locator('crash-game #help').textContent(), /Space|Escape/);
  await button(page, 'Start').tap();
  await button(page, 'Pause').tap();
  await page.getByText('Tap ► to resume').waitFor();
  await page.keyboard.press('o');
  await page.getByText('Press Space to resume').waitFor();
  await page.keyboard.press('Space');
  await survive(page, arcade, 0);
  await button(page, 'B: back').tap();
  await page.getByText('Tap Restart to play again').waitFor();
});
