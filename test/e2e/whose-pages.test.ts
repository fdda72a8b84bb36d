// A page that was left open, or came back, never acts on whoever is logged in by then.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sendForm } from './crash-player.js';
import { playOneLevel } from './pairs-player.js';
import {
  anotherBrowser,
  deleteProfile,
  logIn,
  logInUnseen,
  logOut,
  newTab,
  notice,
  PASSWORD,
  recordOf,
  sharedBrowser,
} from './shared-browser.js';
import { button, expectAccessible, goBack, link, openPage, register, signUp } from './support.js';

const BENS = 'a password of his own';

async function fillInBen(page) {
  await page.getByLabel('Nickname').fill('Ben');
  await page.getByLabel('Password').fill(BENS);
  await button(page, 'Register').click();
}

const STALE_FORMS = {
  async Back(page) {
    await register(page, 'Ada');
    await goBack(page);
    await notice(page, 'Ada is logged in here now.');
    await fillInBen(page);
  },
  async 'a tab left open'(page) {
    await page.goto('/registration.php');
    await register(await newTab(page), 'Ada');
    await fillInBen(page);
  },
  async 'Sign up in Crash!'(page) {
    await page.goto('/games/crash/');
    await button(page, 'Sign up').click();
    // With no page loaded, nothing tells this tab.
    await page.request.post('/registration.php', { form: { username: 'Ada' } });
    await sendForm(page, 'Sign up', 'Ben', BENS);
  },
};

for (const [way, registerBoth] of Object.entries(STALE_FORMS)) {
  test(`registering through ${way} leaves the player who is logged in untouched, and names them`, async (t) => {
    const { arcade, page } = await sharedBrowser(t);
    await registerBoth(page);
    await page.getByText(/Ada is logged in here now.* nothing was changed/i).waitFor();
    assert.deepEqual(
      [(await recordOf(arcade, 'Ada')).passwordHash, await recordOf(arcade, 'Ben')],
      [null, undefined],
    );
  });
}

test('with scripts off, a stale form is refused too', async (t) => {
  const { arcade } = await sharedBrowser(t);
  const page = await openPage(t, arcade.url, { javaScriptEnabled: false });
  await page.goto('/registration.php');
  await register(await newTab(page), 'Ada');
  await fillInBen(page);
  await page.getByText('Ada is logged in here now, so nothing was changed.').waitFor();
  await link(page, 'Log out on the profile page').waitFor();
  assert.equal((await recordOf(arcade, 'Ada')).name, 'Ada');
});

const PROFILE_ACTIONS = {
  async Delete(page) {
    await button(page, 'Delete my profile').click();
    await page.getByRole('dialog').waitFor();
    await page.getByText('The profile of Ada is removed for good').waitFor();
    await page.getByText('So are any rooms, decks and brands of yours').waitFor();
    await button(page, 'Delete everything').click();
  },
  Download: (page) => button(page, 'Download my data').click(),
  async 'Change password'(page) {
    await page.getByLabel('Current password').fill(BENS);
    await page.getByLabel('New password').fill('something else entirely');
    await button(page, 'Change password').click();
  },
  async 'Save avatar'(page) {
    await page.getByRole('radio', { name: 'a crown', exact: true }).check();
    await button(page, 'Save avatar').click();
  },
  'Log out': (page) => button(page, 'Log out').click(),
};

test('nothing on Ada’s open profile acts on Ben, and the page catches up', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await arcade.player('Ada', { password: PASSWORD });
  await arcade.player('Ben', { password: BENS });
  const before = [await recordOf(arcade, 'Ada'), await recordOf(arcade, 'Ben')];
  const other = await newTab(page);
  page.on('download', () => assert.fail('Something was downloaded.'));
  for (const act of Object.values(PROFILE_ACTIONS)) {
    await logInUnseen(page, 'Ada');
    await page.goto('/profile/');
    await button(page, 'Change password').waitFor();
    await logIn(other, 'Ben', BENS);
    await notice(page, 'Ben is logged in here now. This page is still Ada’s.');
    await act(page);
    await notice(page, 'Ben is logged in here now. Nothing was changed.');
    await page.getByRole('heading', { name: 'Ben' }).waitFor();
  }
  assert.deepEqual([await recordOf(arcade, 'Ada'), await recordOf(arcade, 'Ben')], before);
});

test('Ada’s profile, brought back by Back after Ben has logged in, says so', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await arcade.player('Ben', { password: BENS });
  await signUp(page, 'Ada', PASSWORD);
  await page.goto('/profile/', { waitUntil: 'networkidle' });
  await logIn(page, 'Ben', BENS);
  await goBack(page);
  await notice(page, 'Ben is logged in here now.');
  await page.clock.resume();
  await expectAccessible(page);
  await button(page, 'Go on as Ben').click();
  await page.getByRole('heading', { name: 'Ben' }).waitFor();
});

test('a browser that was logged out elsewhere says so, offers Log in, and makes no second profile', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  const elsewhere = await arcade.player('Ada', { password: PASSWORD });
  const endOtherSessions = () =>
    elsewhere.request('PUT', '/api/me/password', { json: { current: PASSWORD, password: PASSWORD } });
  const actions = {
    async '/registration.php'() {
      await page.getByLabel('Nickname').fill('Adelaide');
      await button(page, 'Save').click();
    },
    '/profile/': () => button(page, 'Log out').click(),
    '/pairs.php': () => button(page, 'Start the game').click(),
    '/index.php': () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  };
  for (const [path, act] of Object.entries(actions)) {
    await logInUnseen(page, 'Ada');
    await page.goto(path, { waitUntil: 'networkidle' });
    await endOtherSessions();
    await act();
    await notice(page, 'Ada was logged out.');
    await page.locator('#notice').getByRole('link', { name: 'Log in' }).waitFor();
    await link(page, 'Register').waitFor();
  }
  assert.equal(await recordOf(arcade, 'Adelaide'), undefined);
});

test('Save avatar on an old page keeps a new nickname, and does not make a deleted profile again', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  await signUp(page, 'Ada', PASSWORD);
  await page.goto('/profile/');
  const phone = await anotherBrowser(t, arcade);
  await logIn(phone, 'Ada');
  await phone.goto('/registration.php');
  await phone.getByLabel('Nickname').fill('Adelaide');
  await button(phone, 'Save').click();
  await link(phone, 'Your profile: Adelaide').waitFor();

  await PROFILE_ACTIONS['Save avatar'](page);
  await page.getByText('Your avatar is saved.').waitFor();
  assert.equal((await recordOf(arcade, 'Adelaide')).avatar, 'v1-yellow-round-smile-crown');

  await deleteProfile(phone);
  await button(page, 'Save avatar').click();
  await notice(page, 'was logged out. Nothing was changed.');
  assert.deepEqual(
    [await recordOf(arcade, 'Ada'), await recordOf(arcade, 'Adelaide')],
    [undefined, undefined],
  );
});

test('a page with nothing to lose is drawn afresh when another tab logs out', async (t) => {
  const { page } = await sharedBrowser(t);
  await register(page, 'Ada', PASSWORD);
  await logOut(await newTab(page));
  await notice(page, 'Ada was logged out.');
  await link(page, 'Register now').waitFor();
});

test('a page catches up as it loads with a change that was made elsewhere, and is painted meanwhile', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  const elsewhere = await arcade.player('Ada', { password: PASSWORD });
  await logInUnseen(page, 'Ada');
  await elsewhere.request('POST', '/registration.php', { form: { username: 'Bea' } });
  const held = new Promise((resolve) => page.route('/api/session', resolve, { times: 1 }));
  await page.goto('/index.php');
  await link(page, 'Your profile: Ada').waitFor();
  await (await held).continue();
  await link(page, 'Your profile: Bea').waitFor();

  for (const path of ['/index.php', '/profile/', '/games/simon/', '/decks/']) {
    await logInUnseen(page, 'Bea');
    await elsewhere.request('PUT', '/api/me/password', { json: { current: PASSWORD, password: PASSWORD } });
    await page.goto(path);
    await notice(page, 'Bea was logged out.');
    await page.locator('pairs-navbar').getByRole('link', { name: 'Register' }).waitFor();
  }
});

test('a network failure does not mark the nickname invalid', async (t) => {
  const { page } = await sharedBrowser(t);
  await page.goto('/registration.php');
  await page.route('/registration.php', (route) => route.abort(), { times: 1 });
  await fillInBen(page);
  await page.getByText('The arcade cannot be reached.').waitFor();
  assert.equal(await page.locator('[aria-invalid=true]').count(), 0);
  await register(page, 'Ben');
});

test('a rename can be undone on the form that Back brings', async (t) => {
  const { page } = await sharedBrowser(t);
  await signUp(page, 'Ada');
  await page.goto('/registration.php');
  for (const name of ['Bea', 'Ada']) {
    await page.getByLabel('Nickname').fill(name);
    await button(page, 'Save').click();
    await page.getByRole('heading', { name: 'Welcome to Pairs' }).waitFor();
    await link(page, `Your profile: ${name}`).waitFor();
    await goBack(page);
  }
});

test('the board that Ada’s Submit led to does not show her game to Ben', async (t) => {
  const { page } = await sharedBrowser(t);
  await signUp(page, 'Ada');
  await page.goto('/pairs.php');
  await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.getByText(/points\. Saved\./).waitFor();
  await page.request.post('/logout/');
  await signUp(page, 'Ben');
  await page.reload();
  await page.getByText('1 player').waitFor();
  assert.ok(await page.locator('#just-saved').isHidden());
});
