import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { perfectPairs } from '../support/pairs-moves.js';
import { card, clearLevel, clearLevels, playOneLevel } from './pairs-player.js';
import {
  button,
  expectAccessible,
  expectFits,
  goBack,
  leaderboardRow,
  link,
  openPage,
  register,
  signUp,
  waitForState,
} from './support.js';

async function atTheBoard(t, { name = 'Ada', ...options } = {}) {
  const arcade = await startArcade(t, { realTime: true, ...options });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  if (name) await signUp(page, name);
  await page.goto('/pairs.php');
  const records = async () => (await (await page.request.get('/api/me/data')).json()).games.length;
  return { arcade, page, records };
}

test('every state of the game fits the screen and passes axe', async (t) => {
  const { page } = await atTheBoard(t);
  const push = (name) => () => button(page, name).click();
  const steps = [
    () => waitForState(page, 'idle'),
    push('How to play'),
    push('Close'),
    () => clearLevels(page, 1),
    push('Next level'),
  ];
  for (const step of [
    ...steps,
    () => card(page, 0).click(),
    push('Pause'),
    push('End game'),
    push('Yes, end it'),
  ]) {
    await step();
    await expectFits(page);
    await expectAccessible(page);
  }
  await waitForState(page, 'over');
});

test('a guest registers after playing, and keeps the score', async (t) => {
  const { page } = await atTheBoard(t, { name: '' });
  const score = await playOneLevel(page);
  assert.equal(await button(page, 'Submit').count(), 0);
  await expectAccessible(page);
  await link(page, 'Register to keep it').click();
  await register(page, 'Ada');
  await link(page, 'See the leaderboard').click();
  assert.equal((await leaderboardRow(page, 'Ada')).at(-2), score);
});

test('a double click on Submit, a reload and going back make one record', async (t) => {
  const { page, records } = await atTheBoard(t);
  await playOneLevel(page);
  await button(page, 'Submit').dblclick();
  await leaderboardRow(page, 'Ada');
  await page.reload();
  await goBack(page);
  await page
    .getByText(/^Saved\./)
    .or(button(page, 'Start the game'))
    .waitFor();
  assert.equal(await records(), 1);
});

for (const lost of ['request', 'reply']) {
  test(`when the ${lost} is lost the page says so, and a retry saves it once`, async (t) => {
    const { page, records } = await atTheBoard(t);
    await playOneLevel(page);
    const lose = async (route) => {
      if (lost === 'reply') await route.fetch();
      await route.abort();
    };
    await page.route('/leaderboard.php', lose, { times: 1 });
    await button(page, 'Submit').click();
    await page.getByText('Your score is not saved').waitFor();
    await expectFits(page);
    await button(page, 'Try again').click();
    await leaderboardRow(page, 'Ada');
    assert.equal(await records(), 1);
  });
}

test('a rate limit says how long to wait', async (t) => {
  // The start is the one.
  const { page } = await atTheBoard(t, { limits: { writesByPlayer: { count: 1, windowMs: 3_600_000 } } });
  await page.waitForLoadState('networkidle');
  await playOneLevel(page);
  await button(page, 'Submit').click();
  assert.match(await page.getByText('not saved').innerText(), /try again in \d+ minutes/);
});

test('with no round from the server the game plays unranked', async (t) => {
  const { page } = await atTheBoard(t);
  await page.route('/api/rounds', (route) => route.fulfill({ status: 503, body: 'Down' }));
  await playOneLevel(page);
  await page.getByText(/This game was unranked: .+\./).waitFor();
  assert.equal(await button(page, 'Submit').count(), 0);
});

test("the server's best from another device turns the board gold", async (t) => {
  const { arcade, page } = await atTheBoard(t, { name: '' });
  const ada = await arcade.player('Ada');
  const round = await ada.startRound();
  arcade.advance(50_000);
  const [first, second] = perfectPairs(round.seed);
  await ada.submit(round, [first, { ...second, t: 50_000 }, { t: 50_000, type: 'end' }]);
  await page
    .context()
    .addCookies(
      ada.jar.getCookiesSync(arcade.url).map(({ key, value }) => ({ name: key, value, url: arcade.url })),
    );
  await page.reload();
  await button(page, 'Start the game').click();
  await clearLevel(page);
  assert.equal(
    await page.locator('[part=panel]').evaluate((panel) => getComputedStyle(panel).backgroundColor),
    'rgb(255, 215, 0)',
  );
});

test('a slow answer to Submit does not take the player out of their next game', async (t) => {
  const { page, records } = await atTheBoard(t);
  await playOneLevel(page);
  const held = new Promise((resolve) => page.route('/leaderboard.php', resolve, { times: 1 }));
  await button(page, 'Submit').click();
  await button(page, 'Play Again').click();
  await waitForState(page, 'playing');
  await (await held).continue();
  await page.getByText('Saved.').waitFor({ state: 'attached' });
  await clearLevel(page);
  assert.deepEqual([new URL(page.url()).pathname, await records()], ['/pairs.php', 1]);
});

test('a refused round says how long to wait, clear of the controls, and gives the focus back', async (t) => {
  const { page } = await atTheBoard(t, {
    limits: { writesByPlayer: { count: 1, windowMs: 3_600_000 } },
  });
  await page.request.patch('/api/me/settings/simon', { data: { level: 2 } });
  await button(page, 'Start the game').click();
  const notice = await page.getByText(/try again in \d+ minutes/).boundingBox();
  const board = await page.locator('.game').boundingBox();
  assert.ok(notice.y >= board.y + board.height);
  await button(page, 'Dismiss').press('Enter');
  await page.keyboard.press('Enter');
  assert.doesNotMatch(await card(page, 0).getAttribute('aria-label'), /face down/);
});

test('a double click on Pause only pauses', async (t) => {
  const { page } = await atTheBoard(t);
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  const end = await button(page, 'End game').boundingBox();
  await button(page, 'Pause').dblclick();
  await waitForState(page, 'paused');
  assert.deepEqual(await button(page, 'End game').boundingBox(), end);
});
