import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { playOneLevel } from './pairs-player.js';
import { anotherBrowser, notice, sharedBrowser } from './shared-browser.js';
import { openSimon } from './simon-player.js';
import {
  button,
  expectAccessible,
  expectFits,
  goBack,
  leaderboardRow,
  link,
  openPage,
  register,
  SCREENS,
  signUp,
} from './support.js';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const play = async (arcade, name, levels = 1) => (await arcade.player(name)).playPairs({ levels });

async function namesUnder(page, period) {
  await tab(page, period).and(page.locator('[aria-selected=true]')).waitFor();
  await page.locator('pairs-leaderboard:not([loading])').waitFor();
  return page.getByRole('rowheader').allInnerTexts();
}

test('each period has its own board and end, is kept in the address, and turns over while it is open', async (t) => {
  // A Sunday, so the day and the week turn together.
  const arcade = await startArcade(t, { started: Date.parse('2027-01-10T12:00Z') });
  await play(arcade, 'Sunday', 3);
  arcade.advance(DAY);
  await play(arcade, 'Monday', 2);
  arcade.advance(DAY);
  await play(arcade, 'Tuesday');
  const page = await anotherBrowser(t, arcade, { viewport: SCREENS.phone, timezoneId: 'Europe/Paris' });
  await page.goto('/leaderboard.php');
  assert.deepEqual(await namesUnder(page, 'All time'), ['Sunday', 'Monday', 'Tuesday']);
  for (const [period, names, note] of [
    ['Last week', ['Sunday'], /^Ended on Mon.*11.* 0?1:00/],
    ['Yesterday', ['Monday'], /^Ended on Tue.*12.* 0?1:00/],
    ['This week', ['Monday', 'Tuesday'], /^Ends in 5 days, on Mon.*18.* 0?1:00/],
    ['Today', ['Tuesday'], /^Ends in 11 hours, on Wed.*13.* 0?1:00/],
  ]) {
    await tab(page, period).click();
    assert.deepEqual(await namesUnder(page, period), names);
    assert.match(await page.locator('#period-note').innerText(), note);
  }

  await page.getByLabel('Rank by').selectOption('Level 2');
  assert.deepEqual(await namesUnder(page, 'All time'), ['Sunday', 'Monday']);
  await goBack(page);
  assert.deepEqual(await namesUnder(page, 'Today'), ['Tuesday']);
  await page.reload();
  assert.deepEqual(await namesUnder(page, 'Today'), ['Tuesday']);

  // The browser keeps an answer for a real second, so the page's own time has to pass.
  await page.clock.resume();
  arcade.advance(12 * HOUR);
  await page.getByText('No scores yet today.').waitFor();
  await play(arcade, 'Wednesday');
  arcade.advance(1000);
  await leaderboardRow(page, 'Wednesday');
  await expectAccessible(page);
});

/** No hands are as fast as this asks. */
const HOLDS_ALL = { limits: { fastestBeatMs: 60_000 } };
const TOO_FAST =
  'That was a very fast game, so a moderator will look at it before it goes on the leaderboard.';

test('a held game is told as held, and is called neither a best nor a rank', async (t) => {
  const simon = await openSimon(t, await startArcade(t, HOLDS_ALL), (page) => signUp(page, 'Ada'));
  const { page } = simon;
  await simon.start();
  await simon.repeat(4);
  await simon.lose();
  await page.getByText(`Saved. ${TOO_FAST}`).waitFor();
  assert.equal(
    await page
      .getByText(/New best|Your best|Your rank/)
      .filter({ visible: true })
      .count(),
    0,
  );
  await expectFits(page);
});

test('a held game of Pairs is told as held, whether it waited for its player or was submitted', async (t) => {
  const { page } = await sharedBrowser(t, HOLDS_ALL);
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await register(page, 'Ada');
  await notice(page, `Your score is saved. ${TOO_FAST}`);
  await page.goto('/pairs.php');
  const points = await playOneLevel(page);
  await button(page, 'Submit').click();
  await link(page, 'Be the first').waitFor();
  assert.equal(await page.locator('#just-saved p').innerText(), `${points} points. Saved. ${TOO_FAST}`);
  assert.equal(await page.locator('.standing dd').count(), 0);
});

test('a released time is not marked as held again once it is beaten', async (t) => {
  const { page } = await sharedBrowser(t);
  await signUp(page, 'Ada');
  let best = 5000;
  await page.route('/api/session*', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, bests: { 'match-up-easy': best } } });
  });
  const heldOnceLoaded = async () => {
    await page.goto('/games/match-up/');
    await page.waitForFunction(
      (best) => document.querySelector('.game').bests?.['match-up-easy'] === best,
      best,
    );
    return page.locator('.game').evaluate((game) => game.heldScores['match-up-easy']);
  };
  await heldOnceLoaded();
  await page.locator('.game').evaluate(({ storagePrefix, playerId }) => {
    const held = { version: 1, value: { 'match-up-easy': [4000, 900] } };
    localStorage.setItem(`${storagePrefix}player:${playerId}:held-scores`, JSON.stringify(held));
  });
  for (best of [4000, 3000]) assert.deepEqual(await heldOnceLoaded(), [900]);
});

test('a player reports a row by keyboard, once; a guest cannot', async (t) => {
  const arcade = await startArcade(t);
  await play(arcade, 'Max', 2);
  await play(arcade, 'Sam');
  const page = await openPage(t, arcade.url, { viewport: SCREENS.phone });
  await page.goto('/leaderboard.php');
  await leaderboardRow(page, 'Max');
  assert.equal(await button(page, 'Report a player').count(), 0);

  await signUp(page, 'Ada');
  await page.reload();
  await button(page, 'Report a player').press('Enter');
  await button(page, 'Send report').press('Enter');
  await page.getByText('Choose a player first.').waitFor();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /^Max/ }).press('ArrowDown');
  await page.route('/api/reports', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('Enter');
  await page.getByText('Your report is not sent.').waitFor();
  await page.keyboard.press('Enter');
  await notice(page, 'Thank you. A moderator will look at Sam.');
  assert.ok(await button(page, 'Report a player').evaluate((element) => element.matches(':focus')));
  const queued = await arcade.store.cases.describe(await arcade.store.cases.reported({ limit: 9, after: 0 }));
  assert.deepEqual(
    queued.map(({ name, reports }) => [name, reports]),
    [['Sam', 1]],
  );

  await page.reload();
  await button(page, 'Report a player').click();
  assert.ok(await page.getByRole('radio', { name: 'Sam Reported' }).isDisabled());
});
