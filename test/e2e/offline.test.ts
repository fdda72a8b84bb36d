import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listGames } from '../../components/build/games.js';
import { startArcade } from '../support/arcade.js';
import { storeBrand, TEA_ROOM } from '../support/brands.js';
import { HOST_NAME } from '../support/browsers.js';
import { PASSWORD, photograph, sound, upload } from '../support/media.js';
import { accountAt } from '../support/rooms.js';
import { scratchFolder } from '../support/scratch.js';
import { CRASH_PAGE, expectFigures, play } from './crash-player.js';
import { loadedMedia } from './deck-maker-support.js';
import {
  eventually,
  installableArcade,
  installed,
  isKept,
  keptAddresses,
  manifestOf,
} from './offline-support.js';
import { clearLevel, playOneLevel } from './pairs-player.js';
import { logInUnseen, logOut, notice } from './shared-browser.js';
import {
  button,
  expectAccessible,
  expectFits,
  link,
  openPage,
  register,
  signUp,
  waitForState,
} from './support.js';

const OFFLINE = 'You are offline, so new games are unranked.';
const ADDRESSES = listGames().map(({ id, address = `/games/${id}/` }) => address);

const clearHttpCache = async (page) =>
  (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

async function levelBest(page) {
  await page.goto('/pairs.php');
  await button(page, 'Start the game').click();
  return (
    /\d+/.exec(await page.locator('[part=counter]', { hasText: 'Level best' }).textContent())?.[0] ?? '0'
  );
}

test('after one visit every game opens offline, in its language, and says first that it is unranked', async (t) => {
  const { page, url, cut } = await installableArcade(t);
  await page.goto('/fr/');
  await installed(page);
  const { name, start, scope } = await manifestOf(page);
  assert.deepEqual([name, start, scope], ['Pairs Arcade', `${url}/fr/index.php`, `${url}/`]);
  assert.deepEqual(
    (await keptAddresses(page)).filter((address) => !/\/(fr|assets)\//.test(address)),
    [],
  );
  cut();
  await clearHttpCache(page);
  const failed = [];
  page.on('requestfailed', (request) => request.url().includes('/assets/') && failed.push(request.url()));
  await page.goto(start);
  await page.locator('.tile').first().waitFor();
  for (const address of ADDRESSES) {
    await page.goto(`/fr${address}`);
    await notice(page, 'Vous êtes hors ligne');
    assert.ok(await page.locator('.game').evaluate((game) => game.hasUpdated), address);
  }
  assert.deepEqual(failed, []);
  await page.goto('/fr/leaderboard.php');
  await page.getByText('Cette page a besoin d’une connexion.').waitFor();
  await expectAccessible(page);
});

test('offline bests are the player’s own, and nothing of theirs is shown after a logout', async (t) => {
  const { arcade, page, cut } = await installableArcade(t);
  await arcade.player('Benedict', { password: PASSWORD });
  await register(page, 'Adelaide', PASSWORD);
  await installed(page);
  cut();
  await page.goto('/pairs.php');
  await link(page, 'Your profile: Adelaide').waitFor();
  await notice(page, OFFLINE);
  await expectFits(page);
  const score = await playOneLevel(page);
  await page.getByText('This game was unranked').waitFor();
  assert.equal(await levelBest(page), score);

  cut(false);
  await logOut(page);
  cut();
  for (const address of ['/', '/profile/', ...ADDRESSES]) {
    await page.goto(address);
    await page.locator('pairs-navbar').getByRole('link', { name: 'Register' }).waitFor();
    assert.doesNotMatch(await page.content(), /Adelaide/, address);
  }
  assert.equal(await levelBest(page), '0');

  // No page is loaded between one child and the next.
  for (const [name, best] of [
    ['Benedict', '0'],
    ['Adelaide', score],
  ]) {
    cut(false);
    await logInUnseen(page, name, PASSWORD);
    cut();
    assert.equal(await levelBest(page), best);
    await link(page, `Your profile: ${name}`).waitFor();
  }
  const texts = await page.evaluate(
    (all) =>
      Promise.all(all.map(async (address) => (await caches.match(address, { ignoreVary: true })).text())),
    await keptAddresses(page),
  );
  assert.ok(!texts.some((text) => /Adelaide|Benedict/.test(text)));

  await page.context().clearCookies();
  assert.equal(await levelBest(page), '0');
});

test('a session that has ended elsewhere is not shown again once the arcade has said so', async (t) => {
  const { arcade, page, cut } = await installableArcade(t);
  const elsewhere = await arcade.player('Ada', { password: PASSWORD });
  await logInUnseen(page, 'Ada', PASSWORD);
  await page.goto('/');
  await installed(page);
  await elsewhere.request('DELETE', '/api/me');
  await page.goto('/pairs.php');
  await notice(page, 'Ada was logged out.');
  cut();
  await page.goto('/');
  await link(page, 'Register now').waitFor();
});

test('offline, Crash! keeps a player’s figures, and says that a logout has not happened', async (t) => {
  const { arcade, page, cut } = await installableArcade(t);
  await signUp(page, 'Ada', PASSWORD);
  await page.goto('/');
  await installed(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  cut();
  await page.goto(CRASH_PAGE);
  await notice(page, OFFLINE);
  await play(page, arcade, 2);
  await page.reload();
  await expectFigures(page, 2, 1, 2);
  await button(page, 'Log out').click();
  await page.getByRole('heading', { name: 'Still logged in' }).waitFor();
  await page.goto('/profile/');
  await page.getByText('you are still logged in').waitFor();
});

test('a second visit to a game asks only who is logged in, and its game is ranked', async (t) => {
  const { arcade, page } = await installableArcade(t, { realTime: true });
  await register(page, 'Ada');
  await installed(page);
  await page.goto('about:blank');
  arcade.logs.length = 0;
  await page.goto('/pairs.php', { waitUntil: 'networkidle' });
  assert.deepEqual(
    arcade.logs.map(({ path }) => path).filter((path) => path !== '/service-worker.js'),
    ['/api/session'],
  );
  await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.getByText(/points\. Saved\./).waitFor();
});

/** The built site in English, with a new name for each page's script, and a mark on each page. */
function nextRelease() {
  const folder = scratchFolder();
  const isWanted = (path) => !/shells[\\/][a-z]{2}$|elements|\.(br|gz)$/.test(path);
  cpSync('dist/site', folder, { recursive: true, filter: isWanted });
  const renamed = (text) => text.replace(/(?<=assets[\\/]js[\\/])(?=game-|share-)/g, 'next-');
  for (const path of readdirSync(folder, { recursive: true }).map((file) => join(folder, file))) {
    if (/\.(php|html)$|offline\.json$/.test(path))
      writeFileSync(path, renamed(readFileSync(path, 'utf8')).replace('<html ', '<html data-next '));
    else if (renamed(path) !== path) renameSync(path, renamed(path));
  }
  return folder;
}

test('a new release installs by itself, leaves a game under way alone, and then plays offline', async (t) => {
  const { page, cut, restartWith } = await installableArcade(t);
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const isNext = () => page.locator('html[data-next]').count();
  await page.goto('/pairs.php');
  await installed(page);
  const idle = await page.context().newPage();
  await idle.goto('/games/simon/');
  await page.bringToFront();
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  await restartWith({ siteDir: nextRelease() });
  await clearHttpCache(page);
  await page.evaluate(`navigator.serviceWorker.oncontrollerchange = () => (window.hasUpgraded = true)`);
  await comeBack();
  await eventually(() => page.evaluate('window.hasUpgraded'));
  await comeBack();
  await clearLevel(page);
  // The server no longer has this page's script for sharing.
  await button(page, 'Share').click();
  await page.getByRole('tab', { name: 'Link', exact: true }).waitFor();
  assert.equal(await isNext(), 0);

  await idle.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await idle.locator('html[data-next]').waitFor();
  cut();
  await page.goto('/pairs.php');
  assert.equal(await isNext(), 1);
  await playOneLevel(page);
});

test('a changed brand reaches the manifest and the kept pages, and old releases do not pile up', async (t) => {
  const { page, cut, restartWith } = await installableArcade(t);
  await page.goto('/');
  await installed(page);
  const ours = await manifestOf(page);
  for (const name of ['One', 'Two', TEA_ROOM.name]) {
    await restartWith({ brand: { ...TEA_ROOM, name } });
    await page.evaluate(`new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      document.dispatchEvent(new Event('visibilitychange'));
    })`);
  }
  await page.goto('/pairs.php');
  const { name, color, icons } = await manifestOf(page);
  assert.deepEqual([name, color], [TEA_ROOM.name, TEA_ROOM.tokens['--pairs-color-brand']]);
  assert.ok(!icons.some((icon) => ours.icons.includes(icon)));
  assert.equal((await page.evaluate('caches.keys()')).filter((each) => each.includes('release')).length, 3);
  cut();
  await clearHttpCache(page);
  await page.goto('/games/simon/');
  assert.ok((await page.title()).endsWith(TEA_ROOM.name));
  await page.locator('.brand-mark').evaluate((logo) => logo.decode());
});

test('an opened deck plays offline with its media and brand, follows a correction, and goes when deleted', async (t) => {
  const { arcade, page, cut } = await installableArcade(t);
  const owner = await accountAt(arcade.url);
  const [image, audio, other] = await Promise.all(
    [await photograph('png'), sound(4044), await photograph('png', { width: 20 })].map(
      async (file) => (await upload(owner, file)).data.url,
    ),
  );
  const deckWith = (picture) => [
    ['cat', { image: picture, description: 'a cat' }],
    ['bell', { audio, description: 'a bell' }],
  ];
  const json = { title: 'Pets', deck: deckWith(image), brand: await storeBrand(owner) };
  const { id } = (await owner.post('/api/decks', { json })).data;
  const address = `/fr/decks/play/?deck=${id}`;
  async function mediaOffline() {
    cut();
    await clearHttpCache(page);
    await page.goto(address);
    await button(page, 'Commencer la partie').waitFor();
    await page.locator('.masthead .brand-mark').evaluate((logo) => logo.decode());
    return loadedMedia(page).finally(() => cut(false));
  }
  await page.goto(address);
  await eventually(() => isKept(page, audio));
  assert.deepEqual(await mediaOffline(), [[40, 30], 0.5]);

  const corrected = await owner.request('PUT', `/api/decks/${id}`, {
    json: { title: 'Pets', deck: deckWith(other) },
  });
  assert.equal(corrected.status, 200, corrected.text);
  await page.goto('/fr/');
  await eventually(() => isKept(page, other));
  assert.ok(!(await isKept(page, image)));
  assert.deepEqual(await mediaOffline(), [[20, 30], 0.5]);

  await owner.request('DELETE', `/api/decks/${id}`);
  await page.goto(address);
  await eventually(
    async () => !(await keptAddresses(page)).some((url) => url.includes(id) || url.includes('/api/')),
  );
});

test('only the thirty decks that were opened last are kept', async (t) => {
  const { arcade, page } = await installableArcade(t);
  const owner = await accountAt(arcade.url);
  const ids = [];
  for (let index = 0; index <= 30; index++)
    ids.push((await owner.post('/api/decks', { json: { deck: ['one', `number ${index}`] } })).data.id);
  await page.goto('/');
  await installed(page);
  // As each deck's page would.
  for (const id of ids) {
    await page.evaluate(
      (url) => navigator.serviceWorker.controller.postMessage(location.origin + url),
      `/decks/play/?deck=${id}`,
    );
    await eventually(() => isKept(page, `?deck=${id}`));
  }
  await eventually(async () => !(await isKept(page, ids[0])));
  assert.ok(await isKept(page, ids[1]));
});

test('an embed installs nothing, and neither does plain HTTP', async (t) => {
  const arcade = await startArcade(t);
  for (const address of [
    `${arcade.url}/embed/pairs/`,
    `${arcade.url.replace('127.0.0.1', HOST_NAME)}/pairs.php`,
  ]) {
    const page = await openPage(t, address, { serviceWorkers: 'allow', reducedMotion: 'reduce' });
    await page.goto(address);
    await playOneLevel(page);
  }
  assert.ok(!arcade.logs.some(({ path }) => path === '/service-worker.js'));
});
