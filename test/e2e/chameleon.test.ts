import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { arrive, clearLevel, makeMistake, watch } from './chameleon-player.js';
import { button, expectAccessible, expectFits, leaderboardRow, link, openPage, signUp } from './support.js';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** Checks the screen. The page's clock has to run for axe, which waits on timers. */
async function inspect(page) {
  await expectFits(page);
  await page.clock.resume();
  await expectAccessible(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Presses a button, and says yes to its question. */
async function insist(page, name) {
  await button(page, name).press('Enter');
  await button(page.locator('.question'), name).press('Enter');
}

async function startStrictGame(t, name, options?) {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, options);
  if (name) await signUp(page, name);
  await arrive(page);
  await page.getByLabel('Strict mode').check();
  await button(page, 'Start').click();
  return { arcade, page };
}

test('a strict game is saved, continued after a reload, and reaches the leaderboard', async (t) => {
  const { arcade, page } = await startStrictGame(t, 'Ada');
  await clearLevel(page, arcade);
  await clearLevel(page, arcade);
  await page.reload();
  await page.keyboard.press('Enter');
  await page.getByText('still ranked').first().waitFor();
  await page.keyboard.press('Enter');
  await clearLevel(page, arcade);
  await makeMistake(page, arcade);
  await page.getByText('Saved. You are ranked 1.').waitFor();
  await inspect(page);
  await link(page, 'See the leaderboard').click();
  await page.waitForURL('/leaderboard.php?board=chameleon');
  assert.deepEqual((await leaderboardRow(page, 'Ada')).slice(0, 4), ['1', '', 'Ada You', '3']);
});

test('every screen fits and is accessible, and nothing moves under reduced motion', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await arrive(page);
  await inspect(page);
  await page.getByLabel('Strict mode').check();
  await button(page, 'Show me how').click();
  await inspect(page);
  await page.locator('pairs-dialog').getByRole('button', { name: 'Start' }).click();
  const [colour] = await watch(page, arcade);
  assert.equal(await page.locator('.game').evaluate((game) => game.shadowRoot.getAnimations().length), 0);
  await inspect(page);
  await button(page, colour).click();
  await watch(page, arcade);
  for (const name of [
    'Settings',
    'Close',
    'Save & Leave',
    'Save & Leave',
    'Start',
    'End it and keep its rank',
  ]) {
    // The last of a name is the one in the question.
    await button(page, name).last().press('Enter');
    await inspect(page);
  }
  assert.ok(await link(page, 'Register to keep it').isVisible());
});

test('a lost submission is retried and saved', async (t) => {
  const { arcade, page } = await startStrictGame(t, 'Ada');
  await page.route('/leaderboard.php', (route) => route.abort(), { times: 1 });
  await clearLevel(page, arcade);
  await insist(page, 'End Game');
  await page.getByText('Your score is not saved.').waitFor();
  await expectFits(page);
  await button(page, 'Try again').click();
  await page.getByText('Saved. You are ranked 1.').waitFor();
  const { total } = await (await page.request.get('/api/leaderboard?board=chameleon')).json();
  assert.equal(total, 1);
});

test('a game that is continued after a week says that it is unranked', async (t) => {
  const { arcade, page } = await startStrictGame(t);
  await clearLevel(page, arcade);
  await button(page, 'Save & Leave').click();
  await page.clock.fastForward(WEEK_MS);
  await button(page, 'Start').click();
  await page.getByText('Its round has expired').first().waitFor();
  await button(page, 'Continue').click();
  await insist(page, 'End Game');
  assert.equal(
    await page.locator('.score-actions p').innerText(),
    'This game was unranked: its round has expired.',
  );
});
