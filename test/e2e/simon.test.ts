import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { openSimon } from './simon-player.js';
import {
  button,
  expectAccessible,
  expectFits,
  leaderboardRow,
  link,
  openPage,
  register,
  signUp,
  waitForState,
} from './support.js';

const asAda = (page) => signUp(page, 'Ada');

/** Axe needs timers, so the page's clock runs meanwhile: use it where the game waits for the player. */
async function expectWellMade({ page, whileRunning }) {
  await expectFits(page);
  await whileRunning(() => expectAccessible(page));
}

test('play Simon from what it shows, through to the leaderboard', async (t) => {
  const simon = await openSimon(t, await startArcade(t), asAda);
  const { page } = simon;
  await expectWellMade(simon);
  await simon.start();
  await simon.repeat(4);
  await page.getByRole('heading', { name: 'Level 2' }).waitFor();
  await simon.lose(() => expectWellMade(simon));
  await page.getByText('Saved. You are ranked 1.').waitFor();
  await expectWellMade(simon);

  await page.keyboard.press('Escape');
  await waitForState(page, 'idle');
  await simon.openFromMenu('High scores');
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', 'Ada You', '20']);
  assert.deepEqual(await page.getByRole('listitem').allInnerTexts(), ['20', '0', '0', '0', '0']);
  await expectWellMade(simon);
  await page.clock.resume();
  await link(page, 'See it all').click();
  await page.waitForURL('/leaderboard.php?board=simon');
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', '', 'Ada You', '20', 'Watch']);
});

test('the other screens fit and are accessible, and feedback reaches the server with no reload', async (t) => {
  const arcade = await startArcade(t, { limits: { feedbackByAddress: { count: 1, windowMs: 60_000 } } });
  const simon = await openSimon(t, arcade);
  const { page } = simon;
  await simon.start();
  await simon.watch();
  await button(page, 'Menu').click();
  await expectWellMade(simon);
  for (const name of ['Settings', 'How to play', 'Pause']) {
    await page.keyboard.press('Escape');
    await simon.openFromMenu(name);
    await expectWellMade(simon);
  }

  for (const [message, answer] of [
    ['More sheep, please', 'Message sent. Thank you!'],
    ['And a goat', /Your message was not sent\. Too many messages .*Please try again in/],
  ]) {
    await simon.openFromMenu('Feedback');
    await page.keyboard.insertText(message);
    await button(page, 'Send').click();
    await page.getByText(answer).first().waitFor();
  }
  await expectWellMade(simon);
  assert.equal(await page.getByRole('textbox').inputValue(), 'And a goat');
  assert.equal(await page.locator('.game').getAttribute('state'), 'paused');
  const stored = await arcade.store.feedback.list();
  assert.deepEqual(
    stored.map(({ message }) => message),
    ['More sheep, please'],
  );
});

test('a lost reply is reported, and a retry saves a game from level 3 once', async (t) => {
  const simon = await openSimon(t, await startArcade(t), asAda);
  const { page } = simon;
  await page.route('**/leaderboard.php', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.route('**/api/leaderboard?*', (route) => route.abort(), { times: 1 });
  await simon.openFromMenu('Settings');
  await page.getByRole('radio', { name: 'Level 3' }).check();
  await page.keyboard.press('Escape');
  await simon.start();
  await simon.repeat(1);
  await simon.lose();
  await page.getByText('Your score is not saved.').waitFor();
  await expectFits(page);
  await button(page, 'Try again').click();
  await page.getByText('Saved. You are ranked 1.').waitFor();
  const statistics = await (await page.request.get('/api/me/statistics')).json();
  assert.equal(statistics.find(({ game }) => game === 'simon').recent.length, 1);

  await page.keyboard.press('Escape');
  await simon.openFromMenu('High scores');
  await page.getByRole('alert').getByText('The shared board cannot be reached.').waitFor();
  await button(page, 'Try again').click();
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', 'Ada You', '5']);
});

test('a guest with reduced motion and forced colours plays the same game, and registers to keep it', async (t) => {
  const simon = await openSimon(t, await startArcade(t), (page) =>
    page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' }),
  );
  const { page } = simon;
  const pads = page.locator('[part=pad]');
  const grounds = await pads.evaluateAll((all) => all.map((pad) => getComputedStyle(pad).backgroundColor));
  assert.equal(new Set(grounds).size, 4);
  await simon.start();
  await simon.repeat(1);
  await simon.lose();
  assert.equal(
    await page.locator('.wrong svg').evaluate((shape) => getComputedStyle(shape).animationName),
    'none',
  );
  await expectFits(page);
  await page.clock.resume();
  await link(page, 'Register to keep it').click();
  await page.waitForURL('/registration.php');
  await register(page, 'Grace');
  await page.getByText('Your score is saved. You are ranked 1.').waitFor();
});

test('the page is set in Londrina Solid, and takes the focus', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/games/simon/', { waitUntil: 'networkidle' });
  const font = await page.locator('.title').evaluate((title) => getComputedStyle(title).fontFamily);
  assert.match(font, /^"Londrina Solid"/);
  assert.ok(await button(page, 'Play').evaluate((play) => play.matches(':focus')));
});
