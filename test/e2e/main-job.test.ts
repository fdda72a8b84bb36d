import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emptyLocation, startArcade } from '../support/arcade.js';
import { startServer } from '../support/server-process.js';
import { byKeyboard, byMouse, clearLevels, shownScore } from './pairs-player.js';
import { button, expectAccessible, expectFits, leaderboardRow, link, openPage, register } from './support.js';

test('register, clear six levels, submit, restart the server, and see the row from another browser', async (t) => {
  const location = await emptyLocation();
  const server = await startServer(t, location);
  const page = await openPage(t, server.url, { reducedMotion: 'reduce' });
  await page.goto('/');
  await link(page, 'Register now').click();
  await page.getByRole('radio', { name: 'star eyes', exact: true }).check();
  await register(page, 'Zoë 🐺');
  await link(page, 'Click here to play').click();

  await clearLevels(page, 6, byMouse(page, { delay: 50 }));
  const score = await shownScore(page);
  await page.getByRole('heading', { name: 'You win!' }).waitFor();
  const levelPoints = await page.locator('tbody td:nth-child(2)').allInnerTexts();
  await expectFits(page);
  await expectAccessible(page);
  await button(page, 'Submit').click();
  await page.waitForURL('/leaderboard.php');
  assert.deepEqual(await leaderboardRow(page, 'Zoë'), [
    '1',
    '',
    'Zoë 🐺 You',
    ...levelPoints,
    score,
    'Watch',
  ]);

  assert.equal(await server.stop(), 0);
  const other = await openPage(t, (await startServer(t, location)).url);
  await other.goto('/leaderboard.php');
  assert.deepEqual(await leaderboardRow(other, 'Zoë'), ['1', '', 'Zoë 🐺', ...levelPoints, score, 'Watch']);
  assert.equal(await other.locator('tbody img').getAttribute('src'), '/avatars/v1-yellow-starry-smile.svg');
});

test('the same by keyboard alone', async (t) => {
  const page = await openPage(t, (await startArcade(t, { realTime: true })).url);
  const hands = byKeyboard(page);
  await page.goto('/');
  await hands.activate('Register now');
  await page.waitForURL('/registration.php');
  while (!(await page.getByLabel('Nickname').evaluate((input) => input.matches(':focus'))))
    await page.keyboard.press('Tab');
  await page.keyboard.type('Keys');
  // Past the shuffle and the ready-made faces to the colours, and on to the second.
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await hands.activate('Register');
  await page.waitForURL('/index.php');
  await hands.activate('Click here to play');
  await page.waitForURL('/pairs.php');

  await clearLevels(page, 6, hands);
  const score = await shownScore(page);
  await hands.activate('Submit');
  await page.waitForURL('/leaderboard.php');
  assert.equal((await leaderboardRow(page, 'Keys')).at(-2), score);
  assert.equal(await page.locator('tbody img').getAttribute('src'), '/avatars/v1-orange-round-smile.svg');
});
