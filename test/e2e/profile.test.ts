import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { playOneLevel } from './pairs-player.js';
import { button, expectAccessible, link, openPage, register } from './support.js';

const PASSWORD = 'green ladder teapot';
const openProfile = (page) => link(page, 'Your profile: Ada').click();

test('a profile gains a password, follows its player to another browser, and is deleted there', async (t) => {
  const arcade = await startArcade(t, { realTime: true });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await register(page, 'Ada');
  await page.goto('/pairs.php');
  const muteSaved = page.waitForResponse((response) => response.request().postData() === '{"muted":true}');
  await button(page, 'Mute').click();
  await muteSaved;
  const score = await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.waitForURL('/leaderboard.php');

  await page.route('/api/me/statistics', (route) => route.abort(), { times: 1 });
  await openProfile(page);
  await button(page, 'Try again').click();
  await page.getByRole('img', { name: `Recent scores, oldest first: ${score}` }).waitFor();
  await page.getByRole('tab', { name: 'Level 2' }).click();
  await page.locator('[data-game=pairs]').getByText('No recent scores').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('img', { name: `Recent scores, oldest first: ${score}` }).waitFor();
  assert.deepEqual(await page.locator('[data-game=pairs] dd').allInnerTexts(), ['1', score]);
  assert.deepEqual(
    (
      await page
        .getByRole('row', { name: /^Total/ })
        .getByRole('cell')
        .allInnerTexts()
    ).map((cell) => cell.trim()),
    ['Total', score, '1'],
  );
  await page.getByRole('radio', { name: 'a crown', exact: true }).check();
  await button(page, 'Save avatar').click();
  await page.getByText('Your avatar is saved.').waitFor();

  await button(page, 'Log out').click();
  await page.getByRole('dialog', { name: 'You have no password' }).waitFor();
  await expectAccessible(page);
  await button(page, 'Stay logged in').click();
  for (const [password, answer] of [
    ['password', 'too common'],
    [PASSWORD, 'Your password is saved'],
  ]) {
    await page.getByLabel('New password').fill(password);
    await page.keyboard.press('Enter');
    await page.getByText(answer).waitFor();
  }
  await expectAccessible(page);
  await button(page, 'Log out').click();
  await link(page, 'Register now').waitFor();

  const other = await openPage(t, arcade.url);
  await other.goto('/login/');
  await other.getByLabel('Nickname').fill('ada');
  for (const [password, answer] of [
    ['', 'Please enter your password'],
    ['wrong horse', 'wrong password'],
    [PASSWORD, 'Welcome to Pairs'],
  ]) {
    await other.getByLabel('Password').fill(password);
    await button(other, 'Log in').click();
    await other.getByText(answer).waitFor();
  }
  await other.goto('/pairs.php');
  await button(other, 'Unmute').waitFor();
  await openProfile(other);
  const [download] = await Promise.all([
    other.waitForEvent('download'),
    button(other, 'Download my data').click(),
  ]);
  const data = JSON.parse(await text(await download.createReadStream()));
  assert.deepEqual([data.avatar, data.games[0].score], ['v1-yellow-round-smile-crown', Number(score)]);

  await button(other, 'Delete my profile').click();
  await button(other, 'Delete everything').click();
  await link(other, 'Register now').waitFor();
  assert.equal((await arcade.guest().board()).total, 0);
});
