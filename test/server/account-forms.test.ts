// What the registration, login and recovery forms carry, and how a recovery code reaches a page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invite } from '../../server/use-cases/profiles.js';
import { startArcade } from '../support/arcade.js';

const PASSWORD = 'green ladder teapot';
const JSON_ONLY = { accept: 'application/json' };

const codeIn = ({ text }) => /<recovery-code[^>]* code="([^"]+)"/.exec(text)?.[1];
const fieldIn = ({ text }, name) => new RegExp(`name="${name}" value="([^"]*)"`).exec(text)?.[1];
const cookieNames = ({ jar, url }) => jar.getCookiesSync(url).map(({ key }) => key);

test('a new recovery code is shown once, by the next page with a place for it, with the store closed', async (t) => {
  const arcade = await startArcade(t);
  const ada = arcade.guest();
  const { cookies, headers } = await ada.register('Ada', { password: PASSWORD });
  assert.equal(headers.get('location'), '/index.php');
  const cookie = cookies.find((each) => each.startsWith('pairs-recovery='));
  assert.match(cookie, /samesite=lax; httponly/);
  assert.equal(Math.round((Date.parse(/expires=([^;]+)/.exec(cookie)[1]) - Date.now()) / 60_000), 60);
  await arcade.store.close();

  assert.equal(codeIn(await ada.get('/pairs.php')), undefined);
  await ada.request('HEAD', '/index.php');
  for (const path of ['/fr/index.php', '/profile/', '/decks/', '/rooms/', '/room/ABCD2345/host']) {
    const browser = ada.copy();
    const page = await browser.get(path);
    assert.match(codeIn(page) ?? '', /^(\w{4}-){4}\w{4}$/, path);
    assert.equal(page.headers.get('cache-control'), 'no-store');
    assert.equal(codeIn(await browser.get(path)), undefined);
  }
});

test('a code is not shown to the next player at that browser, after a logout, or after a new password', async (t) => {
  const arcade = await startArcade(t);
  await arcade.player('Ben', { password: PASSWORD });
  const ways = {
    Ada: (browser) => browser.logIn('Ben', PASSWORD),
    async Cy(browser) {
      await browser.post('/logout/');
      assert.ok(!cookieNames(browser).includes('pairs-recovery'));
      await browser.logIn('Cy', PASSWORD);
    },
    Di: (browser) =>
      browser.request('PUT', '/api/me/password', {
        json: { current: PASSWORD, password: 'another long one' },
      }),
  };
  for (const [name, change] of Object.entries(ways)) {
    const browser = await arcade.player(name, { password: PASSWORD });
    arcade.advance(1000);
    await change(browser);
    const page = await browser.get('/');
    assert.match(page.text, /Welcome to Pairs/);
    assert.equal(codeIn(page), undefined, name);
    assert.ok(!cookieNames(browser).includes('pairs-recovery'), name);
  }
});

test('an account with no code gets one at a plain login, and only then', async (t) => {
  const arcade = await startArcade(t);
  await (await arcade.player('Ada')).request('PUT', '/api/me/password', { json: { password: PASSWORD } });
  async function logIn(headers?) {
    const browser = arcade.guest();
    await browser.post('/login/', { form: { username: 'Ada', password: PASSWORD }, headers });
    return codeIn(await browser.get('/'));
  }
  assert.equal(await logIn(JSON_ONLY), undefined);
  const code = await logIn();
  assert.equal(await logIn(), undefined);
  const form = { username: 'Ada', code, password: 'another long one' };
  assert.equal((await arcade.guest().post('/recover/', { form })).status, 303);
});

test('a form leads to its next only if that is a path on this site, and in its own language', async (t) => {
  const ada = await (await startArcade(t)).player('Ada');
  const endOf = async (next, prefix = '') =>
    (await ada.post(`${prefix}/registration.php`, { form: { next } })).headers.get('location');
  assert.equal(await endOf('/decks/?a=b#shelf'), '/decks/?a=b#shelf');
  assert.equal(await endOf('/rooms/', '/fr'), '/fr/rooms/');
  const elsewhere = [
    '//a.example',
    '/\\a.example',
    '/.//a.example',
    '/\t/a.example',
    'https://a.example/',
    'javascript:1',
  ];
  for (const next of [...elsewhere, '', 'rooms/', '//', `/${'a'.repeat(500)}`]) {
    assert.equal(await endOf(next), '/index.php', next);
    assert.equal(fieldIn(await ada.get(`/login/?${new URLSearchParams({ next })}`), 'next'), '', next);
  }
});

test('a long address lends its next to nobody else', async (t) => {
  const guest = (await startArcade(t)).guest();
  for (const next of ['/decks/', '/rooms/'])
    assert.equal(fieldIn(await guest.get(`/login/?next=${next}&a=${'a'.repeat(1000)}`), 'next'), next);
});

test('with needs=password, a guest or a player who has none must give one', async (t) => {
  const arcade = await startArcade(t);
  const query = { next: '/rooms/', needs: 'password' };
  for (const [name, browser] of [
    ['Ada', arcade.guest()],
    ['Ben', await arcade.player('Ben')],
  ]) {
    const refused = await browser.register(name, query);
    assert.match(refused.text, /Please enter your password/);
    assert.match(refused.text, /<input id="password"[^>]* required/);
    assert.doesNotMatch(refused.text, /\(optional\)/);
    assert.deepEqual([fieldIn(refused, 'next'), fieldIn(refused, 'needs')], ['/rooms/', 'password']);
    for (const password of [PASSWORD, ''])
      assert.equal((await browser.register(name, { ...query, password })).headers.get('location'), '/rooms/');
  }
  assert.match((await arcade.guest().get('/registration.php')).text, /Password \(optional\)/);
});

test('closed, the page has a form only for an invitation or a player', async (t) => {
  const arcade = await startArcade(t, { registration: 'closed' });
  const guest = arcade.guest();
  for (const { text } of [await guest.get('/registration.php'), await guest.register('Ada')]) {
    assert.match(text, /Registration is closed[^]*href="\/login\/">Log in[^]*Play as a guest/);
    assert.doesNotMatch(text, /<form/);
  }
  assert.equal((await guest.get('/variants/registration-with-password/')).status, 404);
  assert.match((await guest.register('Ada', { invite: 'used' })).text, /That invitation has been used/);
  const token = await invite(arcade.services);
  assert.equal(fieldIn(await guest.get(`/registration.php?invite=${token}`), 'invite'), token);
  assert.equal((await guest.register('Ada', { invite: token })).status, 303);
  assert.match((await guest.get('/registration.php')).text, /Edit your player/);
});
