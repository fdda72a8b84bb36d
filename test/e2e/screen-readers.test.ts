// What test/orca relies on in the pages, pinned without Orca.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { playOneLevel } from './pairs-player.js';
import { button, link, openPage, register } from './support.js';

const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

test('an error describes its field only on coming back, and registering says so', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/registration.php', { waitUntil: 'networkidle' });
  const nickname = page.getByLabel('Nickname');
  await button(page, 'Register').click();
  await page.getByRole('alert').getByText('Please enter a nickname.').waitFor();
  assert.equal(await page.getByRole('alert').getAttribute('aria-live'), 'assertive');
  assert.ok(!(await nickname.getAttribute('aria-describedby')));
  await page.keyboard.press('Tab');
  assert.equal(await nickname.getAttribute('aria-describedby'), 'error');

  await register(page, 'Ada');
  await page.getByText('You are registered').waitFor();
  assert.equal(await focusedText(page), 'You are registered as Ada.');
  await link(page, 'Home').click();
  await page.getByText('You are registered').waitFor({ state: 'hidden' });
});

test('the forms of Crash! start on their first field', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/games/crash/', { waitUntil: 'networkidle' });
  await button(page, 'Sign up').click();
  await page.locator('#username:focus').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.name), 'username');
});

test('a score’s fate is heard after the result, a challenge’s link is not, and avatars are named', async (t) => {
  const page = await openPage(t, (await startArcade(t, { realTime: true })).url);
  await register(page, 'Ada');
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await button(page, 'Challenge a friend').click();
  await page.locator('.shared-link').waitFor();
  assert.doesNotMatch(await page.locator('challenge-dialog pairs-dialog').ariaSnapshot(), /http/);
  await page.keyboard.press('Escape');
  await button(page, 'Submit').click();
  await page.getByRole('img', { name: 'Ada’s avatar' }).waitFor();

  await page.context().clearCookies();
  await page.clock.install();
  await page.goto('/pairs.php');
  await button(page, 'Start the game').click();
  await button(page, 'End game').waitFor();
  await page.clock.pauseAt(Date.now() + 20_000);
  await button(page, 'End game').click();
  const status = page.locator('.score-actions [role=status]');
  await status.getByText('no points').waitFor();
  assert.doesNotMatch(await status.ariaSnapshot(), /no points/);
  await page.clock.runFor(1000);
  assert.match(await status.ariaSnapshot(), /no points/);
});
