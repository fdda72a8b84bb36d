// A finished game is kept until its player decides, and they are told what became of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../../server/limits.js';
import { crashMoves } from '../support/crash-moves.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { postGame } from './crash-player.js';
import { emptyGrid, startGame } from './match-up-player.js';
import { clearLevel, playOneLevel, shownScore } from './pairs-player.js';
import { join, WORDS } from './room-member.js';
import { notice, openCrash, PASSWORD, recordOf, score, sharedBrowser } from './shared-browser.js';
import {
  button,
  expectAccessible,
  expectFits,
  goBack,
  leaderboardRow,
  link,
  register,
  SCREENS,
  signUp,
  waitForState,
} from './support.js';

async function atPairs(t) {
  const { arcade, page } = await sharedBrowser(t);
  await signUp(page, 'Ada', PASSWORD);
  await page.goto('/pairs.php');
  return { arcade, page, scores: async () => (await recordOf(arcade, 'Ada')).scores };
}

async function playSlowly(page, arcade, milliseconds) {
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  await page.clock.fastForward(milliseconds);
  arcade.advance(milliseconds);
  await clearLevel(page);
  await button(page, 'End game').click();
  return shownScore(page);
}

async function voidGames(arcade, name) {
  const moderator = await arcade.player('Moderator');
  await arcade.store.players.setModerator((await recordOf(arcade, 'Moderator')).id, 1);
  const ids = [];
  for await (const { id } of arcade.store.games.allOf((await recordOf(arcade, name)).id)) ids.push(id);
  const { status } = await moderator.post('/api/moderation/actions', { json: { action: 'void', ids } });
  assert.equal(status, 200);
}

test('a best game of Pairs stays on offer through Play Again and a reload, until it is submitted', async (t) => {
  const { page, scores } = await atPairs(t);
  const points = await playOneLevel(page);
  await button(page, 'Play Again').click();
  await waitForState(page, 'playing');
  await notice(page, `Your game of ${points} beats a best.`);
  await expectFits(page);
  await page.clock.resume();
  await expectAccessible(page);
  await page.reload();
  assert.deepEqual(await scores(), []);
  await button(page, 'Submit it').click();
  await notice(page, 'Your score is saved. You are ranked 1.');
  assert.deepEqual(await scores(), [Number(points)]);
});

test('a game on offer can be declined', async (t) => {
  const { page, scores } = await atPairs(t);
  await playOneLevel(page);
  await page.reload();
  await button(page, 'Discard').click();
  await page.reload({ waitUntil: 'networkidle' });
  assert.deepEqual([await page.locator('#notice p').count(), await scores()], [0, []]);
});

test('the day’s first game is on offer even below an all-time best, and the day’s second, lower still, is not', async (t) => {
  const { arcade, page, scores } = await atPairs(t);
  await playOneLevel(page);
  await button(page, 'Submit').click();
  await leaderboardRow(page, 'Ada');
  arcade.advance(DAY);
  await page.goto('/pairs.php');
  const points = await playSlowly(page, arcade, 20_000);
  await button(page, 'Play Again').click();
  await notice(page, `Your game of ${points} beats a best.`);
  await button(page, 'Submit it').click();
  await notice(page, 'Today you are number 1.');
  await page.reload();
  await playSlowly(page, arcade, 30_000);
  await page.reload({ waitUntil: 'networkidle' });
  assert.deepEqual([await page.locator('#notice p').count(), (await scores()).length], [0, 2]);
});

test('once a player’s games are voided, their bests in this browser are void too', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await signUp(page, 'Ada');
  await score(page, arcade, 3, 1);
  await page.getByText('Your best is still 3.').waitFor();
  await voidGames(arcade, 'Ada');
  await score(page, arcade, 2);
  await page.getByText('Saved. You are ranked 1.').waitFor();
});

test('a game that a proxy refuses is kept, and sent when the network is back', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await signUp(page, 'Ada');
  const json = { error: { code: 'forbidden', message: 'Blocked by your school.' } };
  await page.route('/leaderboard.php', (route) => route.fulfill({ status: 403, json }));
  await score(page, arcade, 2);
  await page.getByText('Your score is not saved.').waitFor();
  await page.goto('/index.php');
  await notice(page, 'An earlier score is not saved.');
  await page.unroute('/leaderboard.php');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await notice(page, 'Your score is saved.');
  assert.deepEqual((await recordOf(arcade, 'Ada')).scores, [2]);
});

test('a link that would drop a game asks first, wherever it is', async (t) => {
  const { page } = await sharedBrowser(t);
  await page.goto('/games/simon/');
  await button(page, 'Play').click();
  await waitForState(page, 'playing');
  const stay = async () => {
    await page.getByRole('dialog', { name: 'Leave this game?' }).waitFor();
    await button(page, 'Keep playing').click();
  };
  await link(page, 'Home').click();
  await waitForState(page, 'paused');
  await stay();
  await waitForState(page, 'playing');
  await page.locator('.languages summary').click();
  await link(page, 'Français').click();
  await stay();
  await button(page, 'Menu').click();
  await button(page, 'High scores').click();
  await link(page, 'See it all').click();
  await button(page, 'Leave').click();
  await page.waitForURL('/leaderboard.php?board=simon');
});

test('a link on a room’s page asks before it drops a game', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  const { code } = await makeRoom(await accountAt(arcade.url), WORDS);
  await page.goto(`/room/${code}`);
  await join(page, 'Ada');
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  await page.locator('a.privacy').click();
  await waitForState(page, 'paused');
  await button(page, 'Leave').click();
  await page.waitForURL('/privacy/');
});

test('choosing a nickname after a rename asks before it drops a game', async (t) => {
  const { page } = await atPairs(t);
  await page.route('/api/session*', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, renamedFrom: 'Rude' } });
  });
  await page.reload();
  await button(page, 'Start the game').press('Enter');
  await waitForState(page, 'playing');
  await button(page, 'Choose a nickname').click();
  await button(page, 'Keep playing').click();
  await waitForState(page, 'playing');
});

test('a rank that is no longer true is corrected, on the result and on the leaderboard', async (t) => {
  const { arcade, page } = await atPairs(t);
  await score(page, arcade, 1);
  await page.getByText('Saved. You are ranked 1.').waitFor();
  await postGame(arcade, await arcade.player('Max'), (seed) => crashMoves(seed, 2));
  arcade.advance(30_000);
  await page.clock.runFor(30_000);
  await page.getByText('Saved. You are ranked 2. Today you are number 2.').waitFor();

  await page.goto('/pairs.php');
  await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.getByText('points. Saved. You are ranked 1.').waitFor();
  await leaderboardRow(page, 'Ada');
  await voidGames(arcade, 'Ada');
  arcade.advance(30_000);
  await page.clock.resume();
  await page.getByText(/points\. Saved\.\s*$/).waitFor();
  await page.goto('/index.php');
  await page.goto('/leaderboard.php', { waitUntil: 'networkidle' });
  assert.ok(await page.locator('#just-saved').isHidden());
});

test('Match-up is submitted even if Play Again comes first', async (t) => {
  const { arcade, page } = await atPairs(t);
  await page.goto('/games/match-up/');
  await startGame(page, 'Easy');
  const held = new Promise((resolve) => page.route('/leaderboard.php', resolve, { times: 1 }));
  await emptyGrid(page);
  await button(page.locator('pairs-dialog'), 'Play Again').press('Enter');
  await Promise.all([page.waitForResponse('/leaderboard.php'), (await held).continue()]);
  assert.equal((await arcade.guest().board('board=match-up-easy')).rows[0].name, 'Ada');
});

test('a round that takes 2.3 s is still ranked, and meanwhile unranked play is offered', async (t) => {
  const { arcade, page } = await atPairs(t);
  const held = new Promise((resolve) => page.route('/api/rounds', resolve, { times: 1 }));
  await button(page, 'Start the game').click();
  await page.clock.runFor(2300);
  await button(page, 'Play unranked now').waitFor();
  await expectFits(page);
  await (await held).continue();
  arcade.advance(2300);
  await clearLevel(page);
  await button(page, 'End game').click();
  await button(page, 'Submit').click();
  await leaderboardRow(page, 'Ada');
});

test('Submit says what it saved, and takes Review and Challenge along; Back knows that it is done', async (t) => {
  const { page } = await atPairs(t);
  const points = await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.getByText(`${points} points. Saved. You are ranked 1.`).waitFor();
  await page.reload();
  await button(page, 'Challenge a friend').waitFor();
  await button(page, 'Review').click();
  await page.getByRole('dialog').waitFor();
  await page.clock.resume();
  await expectAccessible(page);
  await goBack(page);
  await link(page, 'See the leaderboard').waitFor();
  assert.equal(await button(page, 'Submit').count(), 0);
});

test('Back to a guest’s result, after registering, says that the score was submitted', async (t) => {
  const { page } = await sharedBrowser(t);
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await link(page, 'Register to keep it').click();
  await register(page, 'Ada');
  await notice(page, 'Your score is saved.');
  await goBack(page, 2);
  await page.getByText('Your score was submitted.').waitFor();
});

test('a guest’s result does not say submitted of a game that was refused in another tab', async (t) => {
  const { page } = await sharedBrowser(t);
  await page.goto('/pairs.php');
  await playOneLevel(page);
  const json = { error: { code: 'expired-round', message: 'Too late.' } };
  await page.context().route('/leaderboard.php', (route) => route.fulfill({ status: 422, json }));
  const other = await page.context().newPage();
  await register(other, 'Ada');
  await page.getByText(/This score no longer waits here|Your score is not saved/).waitFor();
  assert.equal(await page.getByText('Your score was submitted.').count(), 0);
});

test('a game with no points promises nothing, and a lower score is said to be saved', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  const status = page.locator('.score-actions [role=status]');
  await score(page, arcade, 0);
  assert.equal(await status.innerText(), 'A game with no points does not go on the leaderboard.');
  assert.equal(await link(page, 'Register to keep it').count(), 0);
  await register(page, 'Ada');
  await postGame(arcade, await arcade.player('Max'), (seed) => crashMoves(seed, 2));
  for (const [points, message, figures] of [
    [0, 'A game with no points does not go on the leaderboard.', []],
    [2, 'Saved. You are ranked 2. Today you are number 2.', ['2 first!', '#2', '#2']],
    [
      1,
      'Saved. Your best is still 2. You are ranked 2. Today you are number 2.',
      ['2 missed by 1', '#2', '#2'],
    ],
    [3, 'Saved. You are ranked 1. Today you are number 1.', ['3 +1', '#1 up 1', '#1']],
  ]) {
    await score(page, arcade, points);
    await link(page, 'See the leaderboard').waitFor();
    assert.equal(await status.innerText(), message);
    if (points) await page.getByText('Your rank').waitFor();
    assert.deepEqual(await page.locator('.standing dd').allInnerTexts(), figures);
  }
});

test('a click beside Simon or Crash! leaves the keys with the game', async (t) => {
  const { page } = await sharedBrowser(t);
  const clickBeside = () => page.mouse.click(4, SCREENS.desktop.height - 4);
  await openCrash(page);
  await clickBeside();
  await page.keyboard.press('Space');
  await waitForState(page, 'playing');

  await page.goto('/games/simon/');
  await button(page, 'Play').click();
  await waitForState(page, 'playing');
  await page.clock.runFor(3000);
  await clickBeside();
  await page.evaluate(() => addEventListener('pairs-move', ({ detail }) => (window.moves = detail.moves)));
  await page.keyboard.press('1');
  assert.equal(await page.evaluate(() => window.moves?.[0].type), 'press');
});

test('on a phone, a new page of a board is read from its top, and Back from a replay finds it', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  for (let index = 0; index < 41; index++)
    await postGame(arcade, await arcade.player(`Player ${index + 1}`), (seed) => crashMoves(seed, 1));
  await page.setViewportSize(SCREENS.phone);
  await page.goto('/leaderboard.php?board=crash');
  await leaderboardRow(page, 'Player 20');
  await button(page, 'Next').click();
  const { y } = await page.getByRole('rowheader', { name: 'Player 21' }).boundingBox();
  assert.ok(y > 0 && y < SCREENS.phone.height / 2, `the first row is at ${y}`);
  await link(page, 'Watch Player 21').click();
  await page.getByRole('slider').waitFor();
  await goBack(page);
  await leaderboardRow(page, 'Player 21');
  await page.reload();
  await leaderboardRow(page, 'Player 21');
});
