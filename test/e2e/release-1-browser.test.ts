// A browser that a guest and then Zoë used on release 1, with every key that any game stored.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import { sqliteFile } from '../../server/store/sqlite.js';
import { emptyLocation, startArcade } from '../support/arcade.js';
import { serveFiles } from '../support/file-server.js';
import { RELEASED, releasedBrowser } from '../support/released-browser.js';
import { expectFigures, expectThemes } from './crash-player.js';
import { openMyTimes } from './match-up-player.js';
import { anotherBrowser, logIn, logOut, notice, recordOf } from './shared-browser.js';
import { button, goBack, openPage, register, waitForState } from './support.js';

async function upgradedArcade(t) {
  const location = await emptyLocation();
  copyFileSync('test/fixtures/release-1/shared-browser.sqlite', sqliteFile(location.dataDir));
  const arcade = await startArcade(t, { location });
  arcade.advance(RELEASED.now - arcade.services.now());
  return arcade;
}

/** What each game shows of its player. `open` goes to a game. */
async function shown(page, open) {
  await open('pairs');
  const isMuted = await button(page, 'Unmute').or(button(page, 'Mute')).getAttribute('aria-label');
  await button(page, 'Start the game').click();
  await waitForState(page, 'playing');
  const levelBest = await page.locator('[part=counter]', { hasText: 'Level best' }).locator('dd').innerText();

  await open('simon');
  await button(page, 'Menu').click();
  await page.locator('pairs-dialog').getByRole('button', { name: 'High scores' }).click();
  const top = await page.locator('.top li').first().innerText();
  const { sounds } = await page.locator('.game').evaluate((game) => game.settings);

  await open('match-up');
  const { muted } = await page.locator('.game').evaluate((game) => game.settings);
  await openMyTimes(page);
  const times = (await page.getByRole('cell', { name: /^\d+:\d\d/ }).allInnerTexts()).map((time) =>
    time.trim(),
  );

  await open('chameleon');
  const highest = (await page.getByText(/^\s*Highest level/).allInnerTexts()).join();
  const { strict } = await page.locator('.game').evaluate((game) => game.settings);
  await button(page, 'Start').click();
  await page.locator('.game[state=playing]').or(button(page, 'Continue')).waitFor();
  const hasSave = await page.getByText('It is in strict mode, and still ranked.').first().isVisible();
  return {
    pairs: [isMuted, levelBest],
    simon: [top, sounds],
    matchUp: [muted, times],
    chameleon: [highest, strict, hasSave],
  };
}

const ZOES = {
  pairs: ['Unmute', '570'],
  simon: ['10', 'farm'],
  matchUp: [true, ['0:15.20']],
  chameleon: ['Highest level: 2', true, true],
};
/** Her account also has the scores that she made as the guest. */
const ZOES_WITH_ACCOUNT = { ...ZOES, pairs: ['Unmute', '600'], matchUp: [true, ['0:15.20', '0:06.80']] };
const NOBODYS = {
  pairs: ['Mute', '–'],
  simon: ['0', 'beeps'],
  matchUp: [false, []],
  chameleon: ['Highest level: 0', false, false],
};
const GUESTS = { ...NOBODYS, pairs: ['Mute', '600'], simon: ['5', 'beeps'], matchUp: [false, ['0:06.80']] };

const onSite = (page) => (game) => page.goto(game === 'pairs' ? '/pairs.php' : `/games/${game}/`);

test('Zoë finds all of hers, the guest all of theirs, and each keeps it', async (t) => {
  const arcade = await upgradedArcade(t);
  const page = await anotherBrowser(t, arcade, releasedBrowser(arcade.url, RELEASED.player));
  await page.goto('/');
  await notice(page, 'Your score is saved.');
  assert.equal((await recordOf(arcade, 'Zoë')).scores.at(-1), 3);
  await page.goto('/games/crash/', { waitUntil: 'networkidle' });
  await expectThemes(page, 'Robots', 'Mint');
  assert.equal((await recordOf(arcade, 'Zoë')).settings.crash.deviceTheme, 'mint');
  assert.deepEqual(await shown(page, onSite(page)), ZOES_WITH_ACCOUNT);

  await logOut(page);
  assert.deepEqual(await shown(page, onSite(page)), GUESTS);
  await page.goto('/games/crash/');
  await expectFigures(page, 2, 2, 1);
  await logIn(page, 'Zoë', 'green ladder teapot');
  assert.deepEqual(await shown(page, onSite(page)), ZOES_WITH_ACCOUNT);
});

test('a guest of release 1 registers, and takes their scores and lists along', async (t) => {
  const arcade = await upgradedArcade(t);
  const page = await anotherBrowser(t, arcade, releasedBrowser(arcade.url, RELEASED.guest));
  await page.goto('/games/crash/');
  await button(page, 'Play as guest').click();
  await expectThemes(page, 'Robots', 'Coral');
  await register(page, 'Kit');
  await page.waitForLoadState('networkidle');
  const waiting = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.includes('waiting')),
  );
  assert.deepEqual(
    waiting.flatMap(([, json]) => JSON.parse(json).value),
    [],
  );
  assert.deepEqual(await shown(page, onSite(page)), GUESTS);
});

test('on a page of their own, the elements read every key as release 1 left it', async (t) => {
  const arcade = await upgradedArcade(t);
  const TAGS = {
    pairs: 'pairs-board',
    simon: 'simon-game',
    'match-up': 'match-up-game',
    chameleon: 'chameleon-game',
    crash: 'crash-game',
  };
  const url = await serveFiles(t, (path) => {
    const tag = TAGS[path.split('/')[1]];
    const script = `<script type="module" src="${arcade.url}/elements/pairs-elements.js"></script>`;
    const who = path.includes('/named/') ? 'player-id="Zoë"' : '';
    return tag && `<!doctype html><meta charset="utf-8">${script}<${tag} class="game" ${who}></${tag}>`;
  });
  const page = await anotherBrowser(
    t,
    { ...arcade, url },
    { ...releasedBrowser(url, RELEASED.player), otherOrigins: [arcade.url] },
  );
  // Settings were the browser's. Records were kept by name, which a page now gives as the id.
  const plain = await shown(page, (game) => page.goto(`/${game}/`));
  const named = await shown(page, (game) => page.goto(`/${game}/named/`));
  assert.deepEqual(
    {
      pairs: [plain.pairs[0], named.pairs[1]],
      simon: [named.simon[0], plain.simon[1]],
      matchUp: [plain.matchUp[0], named.matchUp[1]],
      chameleon: plain.chameleon,
    },
    ZOES,
  );
  await page.goto('/crash/');
  await expectThemes(page, 'Robots', 'Mint');
  await expectFigures(page, 2, 2, 1);
  await page.goto('/match-up/');
  await button(page, 'Leaderboard').click();
  await page.getByRole('rowheader', { name: 'Kit' }).waitFor();
});

test('on a slow connection, Chameleon waits to know Zoë, and then offers her save', async (t) => {
  const arcade = await upgradedArcade(t);
  const page = await anotherBrowser(t, arcade, releasedBrowser(arcade.url, RELEASED.player));
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('/api/session', (route) => answered.then(() => route.continue()));
  await page.goto('/games/chameleon/');
  const { x, y } = await page.getByText('Start', { exact: true }).boundingBox();
  await page.mouse.click(x + 10, y + 10);
  answer();
  await page.getByText('Highest level: 2').waitFor();
  await button(page, 'Start').press('Enter');
  await page.getByText('Your saved game is at level 3.').first().waitFor();
});

test('a first page that comes by Back has what release 1 left', async (t) => {
  const arcade = await upgradedArcade(t);
  // With no clock of the test's own, which would hide how the page came.
  const page = await openPage(t, arcade.url, releasedBrowser(arcade.url, RELEASED.guest));
  // Release 1's page, which does nothing to the storage and stays out of the back/forward cache.
  const body = '<script>addEventListener("unload", () => {})</script>';
  await page.route('/games/crash/', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto('/games/crash/');
  await page.goto('/healthz');
  await page.route('/api/session', () => {});
  await goBack(page);
  await expectFigures(page, 2, 2, 1);
});
