import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { before, test } from 'node:test';
import { listGames } from '../../components/build/games.js';
import { staticPath } from '../../site/scripts/arcade/static-path.js';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { RELEASED, releasedBrowser } from '../support/released-browser.js';
import { scratchFolder } from '../support/scratch.js';
import { chooseFile, expectDeck, pasteSnippet, turnACard } from './deck-maker-support.js';
import { framed, openDownload } from './frames.js';
import { eventually, installed, isKept, manifestOf } from './offline-support.js';
import { playOneLevel } from './pairs-player.js';
import {
  button,
  expectAccessible,
  leaderboardRow,
  link,
  openPage,
  register,
  sharedLink,
  sharedText,
  waitForState,
} from './support.js';

const folder = scratchFolder();
before(() => execFileSync(process.execPath, ['--import=tsx', 'site/build/static.ts', folder]));

/** Two copies of the arcade on one host, each under a path of its own. */
async function host(t, options?) {
  const read = (path) =>
    /^\/(one|two)\/arcade\//.test(path) ? fromFolder(folder)(path.slice('/one/arcade'.length)) : undefined;
  const url = await serveFiles(t, read);
  const page = await openPage(t, `${url}/one/arcade/`, { reducedMotion: 'reduce', ...options });
  const missing = [];
  page.on('response', (response) => response.ok() || missing.push(response.url()));
  return { url, page, missing };
}

test('under a sub-path: play, register, see the score, watch it and send a challenge', async (t) => {
  const { url, page, missing } = await host(t);
  await page.goto('.');
  await page.getByText('This arcade has no server').waitFor();
  await link(page, 'Play Pairs').click();
  const first = await playOneLevel(page);
  await link(page, 'Register to keep it').click();
  assert.equal(await page.getByLabel('Password').count(), 0);
  await register(page, 'Zoë');
  await page.getByText('Your score is saved').waitFor();
  await link(page, 'Click here to play').click();
  const second = await playOneLevel(page);
  await button(page, 'Challenge a friend').click();
  const challenge = await page.locator('.shared-link').innerText();
  await button(page, 'Close').click();
  await button(page, 'Submit').click();
  await page.waitForURL('leaderboard.html');
  await page.getByText('2 games of yours').waitFor();
  await page.getByText(new RegExp(`^${second} points. Saved.* among your games`)).waitFor();
  assert.deepEqual(await page.getByRole('rowheader').allInnerTexts(), ['Zoë', 'Zoë']);
  assert.deepEqual(
    (await page.locator('td.sorted').allInnerTexts()).map(Number),
    [first, second].map(Number).sort((a, b) => b - a),
  );
  await expectAccessible(page);
  await link(page, 'Watch Zoë').first().click();
  await page.getByRole('slider').fill('200');
  await waitForState(page, 'over');
  await link(page, 'Your profile: Zoë').click();
  await page.getByRole('img', { name: `Recent scores, oldest first: ${first}, ${second}` }).waitFor();

  const friend = await openPage(t, url);
  await friend.goto(challenge);
  await friend.getByRole('progressbar', { name: 'Zoë' }).waitFor();

  await page.goto('/two/arcade/leaderboard.html');
  await link(page, 'Be the first').waitFor();
  await link(page, 'Register').waitFor();
  assert.deepEqual(missing, []);
});

test('every page loads, links only to files that exist, and offers no login, password or feedback', async (t) => {
  const { page, missing } = await host(t);
  const files = readdirSync(folder, { recursive: true });
  assert.deepEqual(
    files.filter((file) => /\.php|login/.test(file)),
    [],
  );
  for (const file of files.filter((each) => each.endsWith('.html'))) {
    await page.goto(file);
    const links = await page
      .locator('a[href]:not([download])')
      .evaluateAll((all) =>
        all
          .filter(({ origin }) => origin === location.origin)
          .map(({ pathname }) => pathname.replace('/one/arcade/', '')),
      );
    assert.deepEqual(
      links.filter((path) => !files.includes(path)),
      [],
      file,
    );
    assert.equal(await page.locator('[type=password], [feedback], [account]').count(), 0, file);
  }
  await page.goto('games/simon/');
  assert.equal(await page.locator('simon-game').evaluate(({ feedback }) => feedback), false);
  assert.deepEqual(missing, []);
});

test('with scripts off, the pictures of the registration page are there', async (t) => {
  const page = await openPage(t, await serveFiles(t, fromFolder(folder)), { javaScriptEnabled: false });
  await page.goto('/fr/registration.html');
  const broken = await page
    .locator('img')
    .evaluateAll((all) => all.filter((each) => !each.naturalWidth).map(({ src }) => src));
  assert.deepEqual(broken, []);
});

test('the games and bests of release 1 stay with their player, and go when the profile is deleted', async (t) => {
  const url = await serveFiles(t, (path) => fromFolder(folder)(path.slice('/arcade'.length)));
  const page = await openPage(t, `${url}/arcade/`, releasedBrowser(url, RELEASED.static, '/arcade/'));
  await page.goto('leaderboard.html');
  assert.equal((await leaderboardRow(page, 'Zoë')).at(-2), '582');
  await page.goto('pairs.html');
  await button(page, 'Unmute').waitFor();
  await button(page, 'Start the game').click();
  await page.locator('[part=counter]', { hasText: /Level best\s*582/ }).waitFor();

  const other = await page.context().newPage();
  await other.goto('profile/');
  await button(other, 'Delete my profile').click();
  await button(other, 'Delete everything').click();
  await link(other, 'Register now').click();
  await register(other, 'Zoë');
  await page.getByText('This page is still Zoë’s.').waitFor();
  await other.goto('leaderboard.html');
  await link(other, 'Be the first').waitFor();
});

test('when Safari drops the profile’s cookie, registering again brings its games back', async (t) => {
  const { page } = await host(t);
  await page.goto('registration.html');
  await page.getByText('Safari erases both after a week').waitFor();
  await register(page, 'Zoë');
  await link(page, 'Click here to play').click();
  const score = await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.waitForURL('leaderboard.html');
  await page.context().clearCookies();
  await page.goto('registration.html');
  await register(page, 'Zoë');
  await link(page, 'Leaderboard').click();
  assert.equal((await leaderboardRow(page, 'Zoë')).at(-2), score);
});

test("the reference's search works under a sub-path", async (t) => {
  const { page, missing } = await host(t);
  await page.goto('elements/guides/react/');
  await page.getByRole('searchbox').fill('board attributes');
  await page.keyboard.press('Enter');
  await page.waitForURL('elements/pairs-board/index.html#attributes');
  assert.deepEqual(missing, []);
});

test('a language lasts through the switcher, registering and a challenge', async (t) => {
  const { url, page, missing } = await host(t);
  await page.goto('registration.html?a=b#c');
  await page.locator('.languages summary').click();
  await link(page, 'Français').click();
  await page.waitForURL('fr/registration.html?a=b#c');
  await page.getByLabel('Pseudo').fill('Zoé');
  await button(page, 'S’inscrire').click();
  await page.getByAltText(/^Votre profil\s: Zoé$/).waitFor();
  await link(page, 'Cliquez ici pour jouer').click();
  for (const name of ['Commencer la partie', 'Terminer']) await button(page, name).click();
  await page.locator('.extras button').last().click();
  const challenge = await page.locator('.shared-link').textContent();
  assert.ok(challenge.startsWith(`${url}/one/arcade/fr/challenge/pairs/index.html#`), challenge);
  assert.deepEqual(missing, []);
});

test('a deck is made with no server, and travels in its link and its snippet', async (t) => {
  const { page, missing } = await host(t);
  const deck = [
    ['cœur', 'heart'],
    ['poire', 'pear'],
  ];
  await page.goto('.');
  await link(page, 'Make your own cards').click();
  await chooseFile(page, 'Fruit.csv', deck.join('\r\n'));
  await expectDeck(page, deck);
  assert.ok(deck.flat().includes(await turnACard(await pasteSnippet(t, page))));

  const shared = await sharedLink(page);
  // This host sends no CORS header, and no frame to its embed.
  for (const code of [await sharedText(page, 'Iframe'), `<iframe src="${shared}"></iframe>`]) {
    const { frame } = await framed(t, code, shared);
    assert.ok(deck.flat().includes(await turnACard(frame)));
    assert.equal(await frame.locator('pairs-navbar').count(), 0);
  }
  assert.ok(deck.flat().includes(await turnACard(await openDownload(t, page))));
  const pupil = await openPage(t, shared);
  await pupil.goto(shared);
  assert.ok(deck.flat().includes(await turnACard(pupil)));
  await pupil.goto(shared.replace('/decks/', '/fr/decks/'));
  await button(pupil, 'Commencer la partie').waitFor();
  await pupil.goto(shared);
  await link(pupil, 'Edit a copy').click();
  await pupil.waitForURL(/decks\/index.html$/);
  await expectDeck(pupil, deck);
  await page.goto('rooms/');
  await page.getByText('Rooms need a server').waitFor();
  assert.deepEqual(missing, []);
});

test('under a sub-path it installs, and offline plays every game and an opened deck, and ranks the scores', async (t) => {
  const { url, page } = await host(t, { serviceWorkers: 'allow' });
  await page.goto('decks/');
  await chooseFile(page, 'Fruit.csv', 'cœur,heart\r\npoire,pear');
  const deck = await sharedLink(page);
  await page.goto(deck);
  await installed(page);
  await eventually(() => isKept(page, 'decks/play/'));
  const { start, scope } = await manifestOf(page);
  assert.deepEqual([start, scope], [`${url}/one/arcade/index.html`, `${url}/one/arcade/`]);
  await page.context().setOffline(true);
  for (const { id, address = `/games/${id}/` } of listGames()) {
    await page.goto(staticPath(address));
    assert.ok(await page.locator('.game').evaluate((game) => game.hasUpdated), id);
  }
  await page.goto(deck);
  assert.match(await turnACard(page), /cœur|heart|poire|pear/);
  await page.goto('registration.html');
  await register(page, 'Zoë');
  await link(page, 'Click here to play').click();
  const score = await playOneLevel(page);
  await button(page, 'Submit').click();
  assert.equal((await leaderboardRow(page, 'Zoë')).at(-2), score);
  await page.goto('elements/guides/react/');
  await page.getByText('This page needs a connection.').waitFor();
  await link(page, 'Back to the arcade').click();
  await link(page, 'Your profile: Zoë').waitFor();
});

test('days and weeks turn at the device’s midnight, also when its clocks change', async (t) => {
  const { page } = await host(t, { timezoneId: 'Europe/London' });
  // That Sunday has 23 hours, and this is its first.
  await page.clock.setFixedTime('2027-03-28T00:30Z');
  await page.goto('registration.html');
  await register(page, 'Zoë');
  await link(page, 'Click here to play').click();
  await playOneLevel(page);
  await button(page, 'Submit').click();
  await page.getByText('Among today’s it is number 1.').waitFor();
  for (const [time, totals] of [
    ['2027-03-28T22:59Z', { day: 1, week: 1, 'previous-day': 0, 'previous-week': 0 }],
    ['2027-03-28T23:00Z', { day: 0, week: 0, 'previous-day': 1, 'previous-week': 1 }],
  ]) {
    await page.clock.setFixedTime(time);
    for (const [period, total] of Object.entries(totals)) {
      await page.goto(`leaderboard.html?period=${period}`);
      await page.locator('pairs-leaderboard:not([loading])').waitFor();
      assert.equal(await page.getByRole('rowheader').count(), total, `${period} at ${time}`);
    }
  }
  assert.deepEqual(
    readdirSync(folder, { recursive: true }).filter((file) => file.includes('moderate')),
    [],
  );
});
