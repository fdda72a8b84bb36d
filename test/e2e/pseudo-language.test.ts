import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { builtRoutes } from '../support/built-routes.js';
import { startArcade } from '../support/arcade.js';
import { PASSWORD } from '../support/media.js';
import { setsOf } from '../support/pairs-moves.js';
import { plainWords, PSEUDO, widen } from '../support/pseudo-language.js';
import { scratchFolder } from '../support/scratch.js';
import { clearTable, dropFile, listBox, sound } from './deck-maker-support.js';
import { playFor, sendForm, tab } from './room-host.js';
import { button, openPage, signUp } from './support.js';

const PREFIX = `/${PSEUDO}`;

/** Clears a level with one miss on a card that was seen, so that the review has something to show. */
async function playPairs(page) {
  const sets = setsOf(pairsRules.start('words', {}).table);
  const [[a], [b], [c]] = sets;
  await button(page, widen('Start the game')).click();
  for (const index of [a, b, c, b, ...sets.toReversed().flat()])
    await page.locator('pairs-card').nth(index).click();
  await button(page, widen('End game')).click();
  await button(page, widen('Challenge a friend')).waitFor();
}

/** Every scene and tab of the host's screen. */
async function hostRoom(page, arcade, read) {
  await signUp(page, 'מורה', PASSWORD);
  await page.goto(`${PREFIX}/rooms/`);
  await page.locator('#title').fill('כיתה');
  await page.locator('#cards').selectOption('list');
  await page.locator('#list').fill('א,1\nב,2\nג\nד,4\nה,5');
  await read('has nothing to match');
  const room = await sendForm(page, arcade, widen);
  const [quick, slow] = [await room.join('גל'), await room.join('טל')];
  // Until now the arcade has held no game.
  arcade.services.limits.fastestBeatMs = 10;
  await playFor(arcade, quick, { msPerCard: 1 });
  await read('game is held');
  await button(page, widen('Start a race')).click();
  await read('Get ready!');
  arcade.advance(5000);
  await quick.round({ race: 1 });
  await playFor(arcade, slow, { race: 1, slips: 2 });
  await read('Finished: 1 of 2');
  await button(page, widen('Finish now')).click();
  await read('wins!');
  for (const [name, text] of [
    ['Activities', 'Add an activity'],
    ['Markbook', 'Done or late'],
    ['Games', 'Finished games'],
    ['Most missed', 'From the latest'],
  ]) {
    await tab(page, widen(name)).click();
    await read(text);
  }
  await page.goto(`${PREFIX}/room/${room.code}`);
  await read('Open the host’s screen');
  await page.goto(`${PREFIX}/rooms/`);
  await read('2 players');
}

test('every word of every page, and of a game’s way to the board, comes from the phrases', async (t) => {
  const siteDir = scratchFolder();
  await promisify(execFile)(process.execPath, ['--import=tsx', 'test/support/pseudo-site.ts', siteDir]);
  const arcade = await startArcade(t, {
    siteDir,
    realTime: true,
    newSeed: () => 'words',
  });
  await (await arcade.player('דן')).playPairs({ levels: 2 });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  // The loader wraps each named function in a call of this.
  await page.addInitScript('window.__name = (named) => named');
  const found = new Map();
  async function read(after?) {
    if (after) await page.getByText(widen(after)).filter({ visible: true }).first().waitFor();
    for (const text of await page.evaluate(plainWords)) found.set(text, found.get(text) ?? page.url());
  }
  async function readEveryPage(audience, skipped?) {
    for (const route of builtRoutes(siteDir, audience, PREFIX)) {
      if (skipped?.test(route)) continue;
      await page.goto(PREFIX + route, { waitUntil: 'networkidle' });
      await read();
    }
  }

  await signUp(page, 'עדה', 'a long password');
  await page.goto(`${PREFIX}/pairs.php`);
  await playPairs(page);
  await button(page, widen('Review')).click();
  await read('A perfect memory');
  await page.keyboard.press('Escape');
  await button(page, widen('Challenge a friend')).click();
  await read('Whoever opens this link');
  const challenge = await page.locator('.shared-link').textContent();
  await page.keyboard.press('Escape');
  await button(page, widen('Submit')).click();
  await page.getByRole('tab', { name: widen('Today') }).click();
  await button(page, widen('Report a player')).click();
  await read('Ends');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: widen('Watch דן') }).click();
  await page.getByRole('slider').waitFor();
  await read();
  await page.goto(challenge);
  await read('challenges you');
  await playPairs(page);
  await read();

  await page.goto(`${PREFIX}/decks/`);
  await listBox(page).fill(`שבוע\n\n${'א,ב\n'.repeat(9)}ג,ד\nה`);
  await read('stands above the list');
  await dropFile(listBox(page), { ...sound('קול.wav'), name: 'קול', buffer: Buffer.from('no sound') });
  await read('cannot play');
  await button(page, widen('Store this deck')).click();
  await read('Its short link is ready');
  await button(page, widen('Share')).click();
  const deckLink = await page.locator('#link').textContent();
  await read('Whoever has the link');
  await tab(page, widen('Iframe')).click();
  await read('Paste this where');
  await page.keyboard.press('Escape');
  await button(page, widen('Delete שבוע')).click();
  await read('is removed for good');
  await page.goto(deckLink);
  await button(page, widen('Start the game')).click();
  await clearTable(page);
  await button(page, widen('Review')).click();
  await read('There is nothing to go over');

  await readEveryPage('player');
  await page.context().clearCookies();
  await readEveryPage('guest', /^\/(watch|challenge)\//);
  await hostRoom(page, arcade, read);
  assert.deepEqual([...found], []);
});
