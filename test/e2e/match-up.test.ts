import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { emptyGrid, openGame, startGame } from './match-up-player.js';
import { byKeyboard, card } from './pairs-player.js';
import {
  button,
  expectAccessible,
  expectFits,
  leaderboardRow,
  link,
  openPage,
  register,
  SCREENS,
  waitForState,
} from './support.js';

async function expectUsable(page) {
  await expectFits(page);
  // Axe waits on timers.
  await page.clock.resume();
  await expectAccessible(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}

test('a player goes from the landing page through every screen to their row on the leaderboard', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await register(page, 'Ada');
  assert.equal(await page.getByRole('link', { name: /^Match-up/ }).getAttribute('href'), '/games/match-up/');
  await openGame(page);
  await expectUsable(page);
  for (const name of ['Help', 'Play']) {
    await button(page, name).click();
    await expectUsable(page);
    // Back appears where Help was, and under a faked clock a click there counts as a double one.
    await button(page, 'Back').press('Enter');
  }
  await startGame(page, 'Hard');
  await expectUsable(page);
  await button(page, 'Pause').click();
  await expectUsable(page);
  await button(page, 'Quit').click();

  await startGame(page, 'Easy');
  arcade.advance(60_000);
  // The game is submitted by itself, and the first answer is lost.
  await page.route('/leaderboard.php', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  let turns = 0;
  await emptyGrid(page, async (index) => {
    await page.clock.runFor(250);
    await card(page, index).click();
    turns++;
  });
  const time = `0:0${((turns - 1) / 4).toFixed(2)}`;
  await page.getByRole('dialog', { name: 'All found!' }).waitFor();
  assert.equal(await page.locator('.final-time').innerText(), time);
  const moving = await page.locator('.game').evaluate((game) => game.shadowRoot.getAnimations().length);
  assert.equal(moving, 0);
  await expectFits(page);

  await page.getByText('Your score is not saved.').waitFor();
  await button(page, 'Try again').dblclick();
  await page.getByText('Saved. You are ranked 1.').waitFor();
  await expectUsable(page);

  await button(page, 'Leaderboard').click();
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', 'Ada You', time]);
  await expectUsable(page);
  await button(page, 'My Times').click();
  await page.getByRole('cell', { name: time }).waitFor();
  await expectUsable(page);
  await button(page, 'Close').click();
  await expectUsable(page);
  await button(page, 'Result').click();
  await link(page, 'See the leaderboard').click();
  await page.waitForURL('/leaderboard.php?board=match-up-easy');
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', '', 'Ada You', time, '–', '–', 'Watch']);
  const statistics = await page.evaluate(async () => (await fetch('/api/me/statistics')).json());
  assert.equal(statistics.find(({ game }) => game === 'match-up').recent.length, 1);
});

test('a guest plays by keyboard alone, and their name outlasts a reload', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, {
    viewport: SCREENS.phone,
    forcedColors: 'active',
  });
  const hands = byKeyboard(page);
  await openGame(page);
  await page.locator('.game:focus').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await waitForState(page, 'playing');
  await emptyGrid(page, async (index) => {
    await page.keyboard.press('Home');
    while (!(await card(page, index).evaluate((each) => each.matches(':focus'))))
      await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
  });
  await link(page, 'Register to keep it').waitFor();
  await expectFits(page);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Keys\n');
  await page.getByText('Saved as Keys.').waitFor();

  await page.reload();
  await page.locator('.game:focus').waitFor();
  await hands.activate('Leaderboard');
  assert.deepEqual(await leaderboardRow(page, 'Keys'), ['1', 'Keys', '0:00.00']);
});
