import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { invite } from '../../server/use-cases/profiles.js';
import { startArcade } from '../support/arcade.js';
import { anotherBrowser, logIn, newTab, notice, PASSWORD, sharedBrowser } from './shared-browser.js';
import { button, expectAccessible, goBack, link, openPage, register, SCREENS, signUp } from './support.js';

const NEW_PASSWORD = 'quite another password';
const SCRIPTS = { on: {}, off: { javaScriptEnabled: false } };

const codeBox = (page) => page.getByRole('region', { name: 'Your recovery code' });
const shownCode = (page) => codeBox(page).locator('code').innerText();
const recover = (arcade, code) =>
  arcade.guest().post('/recover/', { form: { username: 'Ada', code, password: PASSWORD } });

async function send(page, fields, name) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, name).click();
}

for (const [scripts, options] of Object.entries(SCRIPTS)) {
  test(`with scripts ${scripts}, a forgotten password is replaced by the code that came with it, on the way to next`, async (t) => {
    const page = await openPage(t, (await startArcade(t)).url, options);
    await register(page, 'Ada', PASSWORD);
    const code = await shownCode(page);
    await page.reload();
    assert.ok(await codeBox(page).isHidden());

    await page.context().clearCookies();
    await page.goto('/login/?next=/profile/');
    await send(page, { Nickname: 'Ada', Password: 'forgotten' }, 'Log in');
    await page.getByText('That is the wrong password.').waitFor();
    await link(page, 'Forgot your password?').click();
    for (const [fields, refusal] of [
      [
        { Nickname: 'ada', 'Recovery code': 'ABCD', 'New password': NEW_PASSWORD },
        'not this account’s recovery code',
      ],
      [{ 'Recovery code': code.toLowerCase(), 'New password': 'short' }, 'A password needs 8'],
    ]) {
      await send(page, fields, 'Save and log in');
      await page.getByText(refusal).waitFor();
    }
    if (scripts === 'on') await expectAccessible(page);
    await page.getByLabel('New password').fill(NEW_PASSWORD);
    await button(page, 'Save and log in').click();
    await page.waitForURL('/profile/');
    assert.notEqual(await shownCode(page), code);
  });

  test(`with scripts ${scripts}, closed registration says so, and an invitation lasts through an error and a change of language`, async (t) => {
    const arcade = await startArcade(t, { registration: 'closed' });
    await arcade.player('Max', { invite: await invite(arcade.services) });
    const page = await openPage(t, arcade.url, options);
    await page.goto('/');
    await link(page, 'Register now').click();
    await page.getByRole('heading', { name: 'Registration is closed' }).waitFor();
    if (scripts === 'on') await expectAccessible(page);
    await link(page, 'Play as a guest').click();
    await page.waitForURL('/pairs.php');

    await page.goto(`/registration.php?invite=${await invite(arcade.services)}`);
    await send(page, { Nickname: 'Max' }, 'Register');
    await page.getByText('is taken').waitFor();
    await page.locator('.languages summary').click();
    await link(page, 'Français').click();
    await send(page, { Pseudo: 'Zoé' }, 'S’inscrire');
    await page.getByText('Bienvenue sur Pairs').waitFor();
  });
}

test('closed, Sign up in Crash! leads to the page that explains it', async (t) => {
  const page = await openPage(t, (await startArcade(t, { registration: 'closed' })).url);
  await page.goto('/games/crash/');
  await button(page, 'Sign up').click();
  await page.getByRole('heading', { name: 'Registration is closed' }).waitFor();
});

test('a code can be copied and downloaded, and neither Back nor an open tab shows it to the next player', async (t) => {
  const arcade = await startArcade(t);
  await arcade.player('Ben', { password: PASSWORD });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openPage(t, arcade.url, { permissions, viewport: SCREENS.phone });
  await register(page, 'Ada', PASSWORD);
  await button(page, 'Copy').click();
  await page.getByText('The code is copied.').waitFor();
  const code = await shownCode(page);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  assert.match(await text(await file.createReadStream()), new RegExp(`Ada: ${code}\n.*/recover/$`));
  await expectAccessible(page);
  await link(page, 'Play Pairs').click();
  await page.waitForURL('/pairs.php');
  await goBack(page);
  await page.getByRole('heading', { name: 'Welcome to Pairs' }).waitFor();
  assert.ok(await codeBox(page).isHidden());

  await page.goto('/profile/');
  await button(page, 'Make a new recovery code').click();
  await send(page, { 'Your password': PASSWORD }, 'Make the code');
  await codeBox(page).waitFor();
  await logIn(await newTab(page), 'Ben');
  await notice(page, 'This page is still Ada’s.');
  assert.ok(await codeBox(page).isHidden());
});

test('the profile shows the code that comes with a new password, says when there is none, and makes one', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url);
  await signUp(page, 'Ada');
  await page.goto('/profile/');
  await send(page, { 'New password': PASSWORD }, 'Add a password');
  const first = await shownCode(page);
  await page.locator('recovery-code:focus').waitFor();

  await page.route('/api/me/recovery-code', (route) => route.abort(), { times: 1 });
  await send(page, { 'Current password': PASSWORD, 'New password': NEW_PASSWORD }, 'Change password');
  await notice(page, 'no new recovery code came');
  await page.getByText('You have no recovery code.').waitFor();
  assert.ok(await codeBox(page).isHidden());
  assert.match((await recover(arcade, first)).text, /not this account’s recovery code/);

  await button(page, 'Make a new recovery code').click();
  await send(page, { 'Your password': PASSWORD }, 'Make the code');
  await page.getByText('That is the wrong password.').waitFor();
  await expectAccessible(page);
  await send(page, { 'Your password': NEW_PASSWORD }, 'Make the code');
  const second = await shownCode(page);
  await page.getByText('You have no recovery code.').waitFor({ state: 'hidden' });
  assert.equal((await recover(arcade, second)).status, 303);
});

test('a form that needs a password insists on one, and is skipped by a player who has one', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  const address = '/registration.php?next=/decks/&needs=password';
  await page.goto(address);
  await send(page, { Nickname: 'Ada' }, 'Register');
  await page.getByText('Please enter your password.').waitFor();
  await page.locator('#password:focus').waitFor();
  await send(page, { Password: PASSWORD }, 'Register');
  await page.waitForURL('/decks/');
  await button(page, 'I have kept it').click();
  assert.ok(await codeBox(page).isHidden());
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForURL('/decks/');
});

test('logging in from a host’s link comes back there, where a code is shown only on request', async (t) => {
  const arcade = await startArcade(t);
  const owner = await arcade.player('Ada');
  await owner.request('PUT', '/api/me/password', { json: { password: PASSWORD } });
  const { data } = await owner.post('/api/rooms', { json: { title: 'Year 4', game: 'pairs' } });
  const page = await openPage(t, arcade.url);
  await page.goto(`/room/${data.code}/host`);
  await link(page, 'Log in').click();
  await link(page, 'Sign up').click();
  await send(page, { Nickname: 'Ada' }, 'Register');
  await link(page, 'Log in').click();
  await send(page, { Nickname: 'Ada', Password: PASSWORD }, 'Log in');
  await page.waitForURL(`/room/${data.code}/host`);
  await button(page, 'Show the code').waitFor();
  assert.equal(await codeBox(page).locator('code').count(), 0);
  await button(page, 'Show the code').click();
  assert.equal((await recover(arcade, await shownCode(page))).status, 303);
});

test('the login page tells only a player with no password to add one', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await signUp(page, 'Ada');
  await page.goto('/login/');
  await link(page, 'Add one first').click();
  await send(page, { 'New password': PASSWORD }, 'Add a password');
  await notice(page, 'Your password is saved.');
  await page.goto('/login/', { waitUntil: 'networkidle' });
  assert.equal((await page.locator('logout-warning').innerText()).trim(), 'This logs Ada out.');
});

test('a player whom a moderator renamed is told on any page, until they have seen it', async (t) => {
  const { arcade, page } = await sharedBrowser(t);
  const moderator = await arcade.player('Mod');
  const idOf = async (key) => (await arcade.store.players.find({ name_key: key })).id;
  await arcade.store.players.setModerator(await idOf('mod'), 1);
  await signUp(page, 'Rude', PASSWORD);
  const ids = [await idOf('rude')];
  const rename = (name) =>
    moderator.post('/api/moderation/actions', { json: { action: 'rename', ids, name } });
  const seen = (tab) => tab.waitForResponse('/api/me/rename-notice');

  assert.equal((await rename('Polite')).status, 200);
  for (const path of ['/pairs.php', '/leaderboard.php']) {
    await page.goto(path);
    await link(page, 'Your profile: Polite').waitFor();
    await notice(page, 'A moderator has changed your nickname to Polite. You can choose another.');
  }
  await Promise.all([seen(page), page.clock.runFor(5000)]);
  await page.goto('/', { waitUntil: 'networkidle' });
  assert.equal(await page.getByText('A moderator has changed').count(), 0);

  await rename('Kind');
  const phone = await anotherBrowser(t, arcade);
  await logIn(phone, 'Rude');
  await Promise.all([seen(phone), button(phone, 'Choose a nickname').click()]);
  await phone.getByRole('heading', { name: 'Edit your player' }).waitFor();
  assert.equal(await phone.getByLabel('Nickname').inputValue(), 'Kind');
});

test('the privacy page is linked from wherever a name is given, and passes axe on a phone', async (t) => {
  const arcade = await startArcade(t);
  const page = await openPage(t, arcade.url, { viewport: SCREENS.phone });
  await signUp(page, 'Ada', PASSWORD);
  const room = await (
    await page.request.post('/api/rooms', { data: { title: 'Year 4', game: 'pairs' } })
  ).json();
  for (const path of ['/', '/registration.php', '/profile/', `/room/${room.code}`]) {
    await page.goto(path);
    await link(page, 'Privacy').click();
    await page.getByRole('heading', { name: 'Download or delete' }).waitFor();
  }
  await expectAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
