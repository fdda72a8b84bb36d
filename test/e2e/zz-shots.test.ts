import { test } from 'node:test';
import { readFileSync } from 'node:fs';
import { writeChallenge } from '../../site/scripts/challenge/link.js';
import { playOneLevel, card } from './pairs-player.js';
import { sharedBrowser, score, logIn, PASSWORD } from './shared-browser.js';
import { button, link, SCREENS, waitForState } from './support.js';
test('shots', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  let n = 0;
  const shot = async () => {
    n++;
    for (const s of ['phone', 'desktop']) {
      await page.setViewportSize(SCREENS[s]);
      await page.screenshot({
        path: `/tmp/client-shots/${s}-${String(n).padStart(2, '0')}.png`,
        animations: 'disabled',
      });
    }
  };
  await arcade.player('Ada', { password: PASSWORD });
  await page.goto('/games/crash/');
  await shot();
  await button(page, 'Log in').first().click();
  await page.keyboard.press('Enter');
  await shot();
  await score(page, arcade, 2);
  await logIn(page, 'Ada');
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await shot();
  await button(page, 'Submit').click();
  await link(page, 'Watch Ada').waitFor();
  await shot();
  await button(page, 'Yes, mine').click();
  await link(page, 'Watch Ada').click();
  await page.getByRole('slider').waitFor();
  await shot();
  await page.goto('/watch/pairs/?game=99');
  await page.getByRole('alert').waitFor();
  await shot();
  const { recording } = JSON.parse(readFileSync('test/fixtures/recordings/pairs.json', 'utf8'));
  await page.goto(`/challenge/pairs/#${await writeChallenge({ recording })}`);
  await playOneLevel(page);
  await shot();
  await page.goto('/pairs.php');
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  await link(page, 'Home').click();
  await shot();
});
