// Adds a language as a translator would, as two files in a copy of the project, and reads every page that it gets.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { before, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { loadShells } from '../../server/http/shells.js';
import { HOUR } from '../../server/limits.js';
import { CATALOGUES } from '../../site/build/proofread.js';
import { startArcade } from '../support/arcade.js';
import { LUCKY_START, perfectPairs } from '../support/pairs-moves.js';
import { plainWords, PSEUDO, pseudoBooks, widen } from '../support/pseudo-language.js';
import { scratchFolder } from '../support/scratch.js';
import { button, openPage, SCREENS, signUp, waitForState } from './support.js';

const project = scratchFolder();
const siteDir = join(project, 'dist/site');
const PREFIX = `/${PSEUDO}`;

async function buildWithPseudoLanguage() {
  const filter = (path) => !/[\\/](dist|locales)$/.test(path);
  for (const path of [
    'components',
    'site',
    'server',
    'docs',
    'eleventy.config.js',
    'package.json',
    'tsconfig.json',
  ])
    cpSync(path, join(project, path), { recursive: true, filter });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  for (const { folder, english } of Object.values(CATALOGUES)) {
    const copy = join(project, relative('.', folder));
    mkdirSync(copy);
    writeFileSync(join(copy, `${PSEUDO}.json`), JSON.stringify(pseudoBooks(english)));
  }
  await promisify(execFile)(process.execPath, ['--import=tsx', 'site/build/served.ts'], { cwd: project });
}

/** Gives a way to read a page, and what the readings have found: plain words, and links that leave the language. */
function reader(page) {
  const found = [];
  const routes = [...loadShells(siteDir, 'guest', undefined, PREFIX).keys()];
  async function read(place) {
    // The test's compiler names each function through a helper, which a page does not have.
    const words = await page.evaluate(`((__name) => (${plainWords})())((named) => named)`);
    const links = await page
      .locator('a[href]:not([hreflang])')
      .evaluateAll((all) =>
        all.filter(({ origin }) => origin === location.origin).map(({ pathname }) => pathname),
      );
    const leaving = links.filter((path) => routes.includes(path));
    found.push(...[...words, ...leaving].map((text) => `${place}: ${text}`));
  }
  return { found, read, routes };
}

describe('no text bypasses the phrases, and no link leaves the language', () => {
  before(buildWithPseudoLanguage);

  for (const [audience, javaScriptEnabled] of [
    ['guest', true],
    ['guest', false],
    ['player', true],
    ['player', false],
  ]) {
    test(`on any page for a ${audience}, with scripts ${javaScriptEnabled ? 'on' : 'off'}`, async (t) => {
      const { url } = await startArcade(t, { siteDir });
      const page = await openPage(t, url, { javaScriptEnabled, viewport: SCREENS.phone });
      if (audience === 'player') await signUp(page, 'נועה');
      const { found, read, routes } = reader(page);
      assert.ok(routes.includes('/pairs.php') && !routes.includes('/elements/'));
      for (const route of routes) {
        await page.goto(PREFIX + route, { waitUntil: javaScriptEnabled ? 'networkidle' : 'load' });
        await read(route);
        const { dir, spills } = await page.evaluate(() => ({
          dir: document.dir,
          spills: document.documentElement.scrollWidth > innerWidth,
        }));
        if (dir !== 'rtl' || spills) found.push(`${route} is not right to left within a phone’s width`);
      }
      assert.deepEqual(found, []);
    });
  }

  test('after a game, on its boards, in its replay and in its challenge', async (t) => {
    const arcade = await startArcade(t, { siteDir });
    const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
    const { found, read } = reader(page);
    const press = (name) => button(page, widen(name)).click();
    async function playAndEnd(place) {
      for (const name of ['Start the game', 'End game', 'Yes, end it']) await press(name);
      await waitForState(page, 'over');
      await button(page, widen('Challenge a friend')).waitFor();
      await read(place);
    }

    await signUp(page, 'נועה');
    const post = async (path, data) => (await page.request.post(path, { data })).json();
    const round = await post('/api/rounds', { game: 'pairs', rules: 1, options: {} });
    arcade.advance(HOUR);
    const { id } = await post('/leaderboard.php', {
      round: round.id,
      moves: perfectPairs(round.seed, LUCKY_START),
    });
    for (const route of [
      '/leaderboard.php',
      '/profile/',
      `/watch/pairs/?game=${id}`,
      '/watch/pairs/?game=99',
    ]) {
      await page.goto(PREFIX + route, { waitUntil: 'networkidle' });
      await read(route);
    }

    await page.goto(`${PREFIX}/pairs.php`);
    await playAndEnd('the result');
    await press('Review');
    await page.getByRole('dialog').waitFor();
    await read('the review');
    await press('Close');
    await press('Challenge a friend');
    const challenge = await page.locator('.shared-link').textContent();
    await read('sharing');
    assert.ok(challenge.startsWith(`${arcade.url}${PREFIX}/challenge/pairs/#`), challenge);
    await page.goto(challenge);
    await playAndEnd('the challenge');
    assert.deepEqual(found, []);
  });
});
