import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { crashMoves } from '../support/crash-moves.js';
import {
  CRASH_PAGE,
  enter,
  expectFigures,
  expectThemes,
  logOut,
  openCrash,
  PASSWORD,
  play,
  postGame,
  sendForm,
  start,
  survive,
} from './crash-player.js';
import {
  button,
  expectAccessible,
  expectFits,
  leaderboardRow,
  link,
  openPage,
  register,
  SCREENS,
} from './support.js';

async function expectUsable(page) {
  await expectFits(page);
  // Axe needs timers that run.
  await page.clock.resume();
  await expectAccessible(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
}

const boardRows = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));

test('sign up, score, change both themes, log out, and find it all from a second browser', async (t) => {
  const arcade = await startArcade(t);
  const page = await openCrash(t, arcade);
  await expectUsable(page);
  await enter(page, 'Sign up', 'Zoë');
  await expectFigures(page, 0, 0, 0);
  await expectUsable(page);

  await start(page);
  await expectFigures(page, 0, 1, 0);
  assert.ok(await button(page, 'Log out').isDisabled());
  await expectFits(page);
  await page.keyboard.press('Escape');
  await expectUsable(page);
  await button(page, 'Restart').click();
  await expectFigures(page, 0, 2, 0);
  await page.locator('.square').first().waitFor();
  await survive(page, arcade, 3);
  await page.getByText('Saved. You are ranked 1.').waitFor();
  await play(page, arcade, 1);
  await expectFigures(page, 3, 3, 1.33333);
  await expectUsable(page);

  // The first change never gets an answer, so the rest are still queued at logout.
  await page.route('**/api/me/settings/crash', () => undefined, { times: 1 });
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await logOut(page);

  const other = await openCrash(t, arcade);
  await enter(other, 'Log in', 'zoë');
  await expectFigures(other, 3, 3, 1.33333);
  await expectThemes(other, 'Cats', 'Retro');
  await other.keyboard.press('l');
  await other.getByRole('rowheader', { name: 'Zoë' }).waitFor();
  assert.deepEqual(await boardRows(other), ['1 Zoë 3']);
  await expectUsable(other);
  await other.goto('/leaderboard.php?board=crash');
  assert.deepEqual(await leaderboardRow(other, 'Zoë'), ['1', '', 'Zoë You', '3', 'Watch']);
});

test('the forms say what is wrong at the bottom of the screen', async (t) => {
  const arcade = await startArcade(t);
  await arcade.player('Ada', { password: PASSWORD });
  const page = await openCrash(t, arcade);
  for (const [form, attempts] of Object.entries({
    'Log in': [
      ['', '', 'Please enter your nickname.', 'username'],
      ['Ada', 'not the password', 'That is the wrong password.', 'password'],
      ['Bob', PASSWORD, 'No account has that nickname.', 'username'],
    ],
    'Sign up': [
      ['Bob', '', 'Please enter your password.', 'password'],
      ['Bob', 'short', 'A password needs 8 to 128 characters.', 'password'],
      ['ada', PASSWORD, 'That nickname is taken', 'username'],
    ],
  })) {
    for (const [name, password, message, field] of attempts) {
      await sendForm(page, form, name, password);
      await page.getByRole('alert').getByText(message).waitFor();
      assert.equal(await page.locator('[aria-invalid=true]:focus').getAttribute('name'), field);
    }
    await expectUsable(page);
    await button(page, 'Back').click();
  }
});

test('a guest plays by touch, and the game waits until they sign up', async (t) => {
  const arcade = await startArcade(t);
  const page = await openCrash(t, arcade, {
    viewport: SCREENS.phone,
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  await button(page, 'Play as guest').tap();
  await button(page, 'Start').tap();
  await page.locator('.playing .scene').waitFor();
  await survive(page, arcade, 2, (key) => page.locator('.jump', { hasText: key }).tap());
  await expectFigures(page, 2, 1, 2);
  assert.equal(
    await page.locator('.burst').evaluate((burst) => getComputedStyle(burst).animationName),
    'none',
  );
  await expectUsable(page);
  await link(page, 'Register to keep it').tap();
  await page.getByRole('form', { name: 'Sign up' }).waitFor();
  await enter(page, 'Sign up', 'Late');
  await page.getByText('Your score is saved.').waitFor();
  await expectFigures(page, 2, 1, 2);
});

test('a lost reply is retried and saved once, and the earlier score leads a tie', async (t) => {
  const arcade = await startArcade(t);
  const page = await openCrash(t, arcade);
  await enter(page, 'Sign up', 'Ada');
  await page.route('**/leaderboard.php', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await play(page, arcade, 2);
  await page.getByText('Your score is not saved.').waitFor();
  await expectFits(page);
  await button(page, 'Try again').click();
  await expectFigures(page, 2, 1, 2);

  for (const [name, points] of Object.entries({ Abe: 2, Cy: 5, Di: 1, Ed: 3, Flo: 1 }))
    await postGame(arcade, await arcade.player(name), (seed) => crashMoves(seed, points));
  await button(page, 'L: top five').click();
  await page.getByRole('rowheader', { name: 'Di' }).waitFor();
  assert.deepEqual(await boardRows(page), ['1 Cy 5', '2 Ed 3', '3 Ada 2', '4 Abe 2', '5 Di 1']);
});

test('figures that cannot be loaded say so, and come at the next try', async (t) => {
  const page = await openCrash(t, await startArcade(t));
  await page.route('/api/me/statistics', (route) => route.abort(), { times: 1 });
  await enter(page, 'Sign up', 'Ada');
  await page.getByText('Your figures could not be loaded.').waitFor();
  await button(page, 'Try again').click();
  await expectFigures(page, 0, 0, 0);
  await page.getByText('Your figures could not be loaded.').waitFor({ state: 'detached' });
});

test('logging out warns a player with no password, and says when it fails', async (t) => {
  const page = await openCrash(t, await startArcade(t));
  await register(page, 'Ada');
  await page.goto(CRASH_PAGE);
  await button(page, 'Log out').click();
  await page.getByText('Your profile has no password').waitFor();
  await expectUsable(page);
  await button(page, 'Stay').click();
  await page.route('**/logout/', (route) => route.abort(), { times: 1 });
  await button(page, 'Log out').click();
  await button(page, 'Log out anyway').click();
  await page.getByText('The arcade cannot be reached.').waitFor();
  await button(page, 'Try again').click();
  await logOut(page, 'Log out anyway');
  assert.equal((await page.request.get('/api/me')).status(), 401);
});

test('nothing moves when the page’s script arrives', async (t) => {
  const { url } = await startArcade(t);
  const [page, plain] = [await openPage(t, url), await openPage(t, url, { javaScriptEnabled: false })];
  await page.goto(CRASH_PAGE, { waitUntil: 'networkidle' });
  await plain.route(`**${CRASH_PAGE}`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/<noscript>.*?<\/noscript>/, '') });
  });
  await plain.goto(CRASH_PAGE);
  for (const part of ['[part=console]', '[part=screen]', '.arrows'])
    assert.deepEqual(await page.locator(part).boundingBox(), await plain.locator(part).boundingBox());
});
