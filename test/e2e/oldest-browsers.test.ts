import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { TOO_NEW } from '../support/too-new.js';
import { playOneLevel } from './pairs-player.js';
import { button, link, openPage, register, waitForState } from './support.js';

/** Runs in the page. */
function remove(members) {
  for (const [object, member] of members) {
    delete window[object]?.[member.replace(/_static$/, '')];
    delete window[object]?.prototype?.[member];
  }
}

test('with nothing that the oldest browsers lack: register, play, submit, watch, and start each game', async (t) => {
  const page = await openPage(t, (await startArcade(t, { realTime: true })).url, { reducedMotion: 'reduce' });
  await page.addInitScript(remove, TOO_NEW);
  await page.goto('/registration.php');
  assert.deepEqual(
    await page.evaluate(() => [URL.canParse, Intl.Segmenter, document.body.checkVisibility, navigator.share]),
    Array(4).fill(undefined),
  );
  await page.getByLabel('Nickname').fill('é'.repeat(21));
  await page.getByText('at most 20 characters').waitFor();
  const name = '👩‍👩‍👧🇵🇱👍🏽कि'.repeat(5);
  await register(page, name);

  await page.goto('/pairs.php');
  const score = await playOneLevel(page);
  await button(page, 'Challenge a friend').click();
  await button(page, 'Close').click();
  await button(page, 'Submit').click();
  await page.getByRole('row', { name: `${score} Watch ${name}` }).waitFor();
  await link(page, `Watch ${name}`).click();
  await page.getByRole('slider').waitFor();

  for (const game of ['match-up', 'simon', 'chameleon', 'crash', 'recall']) {
    await page.goto(`/games/${game}/`);
    await page.locator('.game:defined').evaluate((element) => element.start());
    await waitForState(page, 'playing');
  }
});
