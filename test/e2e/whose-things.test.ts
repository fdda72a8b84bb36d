// Scores, saves, settings and bests stay with the player who made them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as chameleon from './chameleon-player.js';
import { enter, expectFigures, expectThemes, play, start, survive } from './crash-player.js';
import { emptyGrid, openMyTimes, startGame } from './match-up-player.js';
import { playOneLevel } from './pairs-player.js';
import {
  anotherBrowser,
  deleteProfile,
  logIn,
  logOut,
  newTab,
  notice,
  openCrash,
  PASSWORD,
  recordOf,
  score,
  sharedBrowser,
} from './shared-browser.js';
import { openSimon } from './simon-player.js';
import { button, link, register, signUp, waitForState } from './support.js';

const scoresOf = async (arcade, name) => (await recordOf(arcade, name)).scores;

async function withAda(t) {
  const { arcade, page } = await sharedBrowser(t);
  await signUp(page, 'Ada', PASSWORD);
  return { arcade, page };
}

async function rename(page, name) {
  await page.goto('/registration.php');
  await page.getByLabel('Nickname').fill(name);
  await button(page, 'Save').click();
  await link(page, `Your profile: ${name}`).waitFor();
}

async function clearStrictLevel(page, arcade) {
  await page.goto(chameleon.PATH);
  await page.getByLabel('Strict mode').check();
  await button(page, 'Start').click();
  await chameleon.clearLevel(page, arcade);
}

const settingSaved = (page, name) =>
  page.waitForResponse(
    (reply) => reply.request().method() === 'PATCH' && reply.request().postData().includes(name),
  );

test('a finished game waits for Ada while Ben is logged in in another tab', async (t) => {
  const { arcade, page } = await withAda(t);
  await arcade.player('Ben', { password: PASSWORD });
  await page.goto('/pairs.php');
  const points = Number(await playOneLevel(page));
  const other = await newTab(page);
  await logIn(other, 'Ben');
  await button(page, 'Submit').click();
  await page.getByText('This score waits here until Ada logs in again.').waitFor();
  await other.reload({ waitUntil: 'networkidle' });
  await logIn(other, 'Ada');
  await page.getByText('Your score was submitted.').waitFor();
  assert.deepEqual([await scoresOf(arcade, 'Ada'), await scoresOf(arcade, 'Ben')], [[points], []]);
});

test('a score made after Ada’s session ended waits through Ben’s registering and deleting', async (t) => {
  const { arcade, page } = await withAda(t);
  await openCrash(page);
  await start(page);
  const elsewhere = arcade.guest();
  await elsewhere.logIn('Ada', PASSWORD);
  await elsewhere.request('PUT', '/api/me/password', { json: { current: PASSWORD, password: PASSWORD } });
  await survive(page, arcade, 2);
  await page.getByText('This score waits here until Ada logs in again.').waitFor();

  await register(page, 'Ben');
  await page.waitForLoadState('networkidle');
  assert.deepEqual(await scoresOf(arcade, 'Ben'), []);
  await deleteProfile(page);
  await logIn(page, 'Ada');
  await notice(page, 'Your score is saved. You are ranked 1.');
  assert.deepEqual(await scoresOf(arcade, 'Ada'), [2]);
});

test('Ben sees no save or highest level of Ada’s in Chameleon, and she has both when she is back', async (t) => {
  const { arcade, page } = await withAda(t);
  await clearStrictLevel(page, arcade);
  await button(page, 'Save & Leave').click();
  await page.getByText('Highest level: 1').waitFor();

  await logOut(page);
  await register(page, 'Ben', PASSWORD);
  await page.goto(chameleon.PATH);
  await button(page, 'Start').waitFor();
  assert.equal(await page.getByText(/Highest level: [1-9]/).count(), 0);
  await button(page, 'Start').click();
  await waitForState(page, 'playing');

  await logIn(page, 'Ada');
  await page.goto(chameleon.PATH);
  await page.getByText('Highest level: 1').waitFor();
  await button(page, 'Start').click();
  await page.getByText('It is in strict mode, and still ranked.').first().waitFor();
});

test('Ben signs up with the default themes, not Ada’s', async (t) => {
  const { arcade, page } = await withAda(t);
  await openCrash(page);
  await Promise.all([settingSaved(page, 'robots'), page.keyboard.press('ArrowRight')]);
  await logOut(page);
  await page.goto('/games/crash/');
  await enter(page, 'Sign up', 'Ben');
  await page.waitForLoadState('networkidle');
  await expectThemes(page, 'Jellies', 'Coral');
  assert.deepEqual((await recordOf(arcade, 'Ben')).settings, {});
});

test('Mute on a desktop keeps the themes picked on a phone, and the desktop catches up', async (t) => {
  const { arcade, page: desktop } = await withAda(t);
  await openCrash(desktop);
  await desktop.waitForLoadState('networkidle');
  const phone = await anotherBrowser(t, arcade);
  await logIn(phone, 'Ada');
  await openCrash(phone);
  await Promise.all([settingSaved(phone, 'robots'), phone.keyboard.press('ArrowRight')]);
  await button(desktop, 'Mute').click();
  await expectThemes(desktop, 'Robots', 'Coral');
  assert.deepEqual((await recordOf(arcade, 'Ada')).settings.crash, {
    muted: true,
    playerTheme: 'robots',
  });
});

test('a guest’s themes are the profile’s once they register, whichever browser opens the game first', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await openCrash(page);
  await page.keyboard.press('ArrowRight');
  await Promise.all([settingSaved(page, 'robots'), register(page, 'Ada', PASSWORD)]);
  const phone = await anotherBrowser(t, arcade);
  await logIn(phone, 'Ada');
  for (const browser of [phone, page]) {
    await openCrash(browser);
    await expectThemes(browser, 'Robots', 'Coral');
  }
  assert.deepEqual((await recordOf(arcade, 'Ada')).settings, { crash: { playerTheme: 'robots' } });
});

test('a guest’s top five and My Times follow them through registering and a rename', async (t) => {
  const { arcade } = await sharedBrowser(t);
  const simon = await openSimon(t, arcade);
  const { page } = simon;
  await simon.start();
  await simon.repeat(1);
  await simon.lose();
  await page.goto('/games/match-up/');
  await startGame(page, 'Easy');
  await emptyGrid(page);

  async function lists() {
    await page.goto('/games/simon/');
    await simon.openFromMenu('High scores');
    const best = await page.locator('.top li').first().innerText();
    await page.goto('/games/match-up/');
    await openMyTimes(page);
    return [best, await page.getByRole('cell', { name: 'Easy' }).count()];
  }
  await register(page, 'Ada', PASSWORD);
  await notice(page, 'Your 2 scores are saved.');
  assert.deepEqual(await lists(), ['5', 1]);
  await rename(page, 'Adelaide');
  assert.deepEqual(await lists(), ['5', 1]);
  await logOut(page);
  assert.deepEqual(await lists(), ['0', 0]);
});

test('a guest’s games all count once they sign up, and the next guest starts from nothing', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await score(page, arcade, 0, 2, 0, 0);
  await expectFigures(page, 2, 4, 0.5);
  await link(page, 'Register').last().click();
  await enter(page, 'Sign up', 'Ada');
  await expectFigures(page, 2, 4, 0.5);
  await logOut(page);
  await openCrash(page);
  await expectFigures(page, 0, 0, 0);
});

test('whoever logs in is asked whether a guest’s games are theirs, and does not get the guest’s settings', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await arcade.player('Ada', { password: PASSWORD });
  await openCrash(page);
  await page.keyboard.press('ArrowRight');
  await play(page, arcade, 1);
  await arcade.player('Ben', { password: PASSWORD });
  await logIn(page, 'Ben');
  await notice(page, 'A guest’s game is waiting here. Is it yours, Ben?');
  await button(page, 'Not mine').click();
  await page.reload({ waitUntil: 'networkidle' });
  assert.deepEqual([await page.locator('#notice p').count(), await scoresOf(arcade, 'Ben')], [0, []]);
  await logIn(page, 'Ada');
  await button(page, 'Yes, mine').click();
  await notice(page, 'Your score is saved.');
  await openCrash(page);
  await expectThemes(page, 'Jellies', 'Coral');
  assert.deepEqual(await scoresOf(arcade, 'Ada'), [1]);
});

test('on a second device, Simon’s “New best!” has to beat the account’s best', async (t) => {
  const { arcade } = await sharedBrowser(t);
  const play = async (prepare, sequences) => {
    const simon = await openSimon(t, arcade, prepare);
    await simon.start();
    await simon.repeat(sequences);
    await simon.lose();
    const saved = await simon.page.getByText(/^Saved\./).innerText();
    return [saved, await simon.page.getByText('New best!', { exact: true }).count()];
  };
  assert.deepEqual(await play((page) => register(page, 'Ada', PASSWORD), 2), [
    'Saved. You are ranked 1. Today you are number 1.',
    1,
  ]);
  assert.deepEqual(await play((page) => logIn(page, 'Ada'), 1), [
    'Saved. Your best is still 10. You are ranked 1. Today you are number 1.',
    0,
  ]);
});

test('a nickname registered again has none of the deleted profile’s level bests', async (t) => {
  const { page } = await withAda(t);
  const levelBest = async () => {
    await page.goto('/pairs.php');
    await button(page, 'Start the game').click();
    await waitForState(page, 'playing');
    return page.locator('[part=counter]', { hasText: 'Level best' }).locator('dd').innerText();
  };
  const none = await levelBest();
  await page.reload();
  const points = await playOneLevel(page);
  assert.equal(await levelBest(), points);
  await deleteProfile(page);
  await register(page, 'Ada');
  assert.equal(await levelBest(), none);
});

test('a second device shows the account’s highest level in Chameleon before any game, and on the next visit', async (t) => {
  const { arcade, page } = await withAda(t);
  await clearStrictLevel(page, arcade);
  await chameleon.makeMistake(page, arcade);
  await page.getByText('Saved. You are ranked 1.').waitFor();
  const phone = await anotherBrowser(t, arcade);
  await logIn(phone, 'Ada');
  for (let visit = 0; visit < 2; visit++) {
    await phone.goto(chameleon.PATH);
    await phone.getByText('Highest level: 1').waitFor();
  }
});

test('a guest who registers in another tab takes the game under way along, still ranked', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await clearStrictLevel(page, arcade);
  await button(page, 'Pause').click();
  await register(await newTab(page), 'Ada', PASSWORD);
  await notice(page, 'Ada is logged in here now.');
  await button(page, 'Resume').press('Enter');
  await chameleon.clearLevel(page, arcade);
  await chameleon.makeMistake(page, arcade);
  await page.getByText('Saved. You are ranked 1.').waitFor();
  assert.deepEqual(await scoresOf(arcade, 'Ada'), [2]);
  await logOut(page);
  await page.goto(chameleon.PATH);
  await page.getByText('Highest level: 0').waitFor();
});

test('deleting a profile takes the name that it had as a guest off Match-up’s ranking', async (t) => {
  const { page } = await sharedBrowser(t);
  await page.goto('/games/match-up/');
  await startGame(page, 'Easy');
  await emptyGrid(page);
  await page.getByLabel('Your name').fill('Fay');
  const isKept = () => page.evaluate(() => JSON.stringify({ ...localStorage }).includes('Fay'));
  await signUp(page, 'Fay');
  assert.ok(await isKept());
  await deleteProfile(page);
  assert.ok(!(await isKept()));
});
