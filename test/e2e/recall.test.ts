import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OWN_DECK } from '../../components/rules/recall/own-deck.js';
import { startArcade } from '../support/arcade.js';
import { framed } from './frames.js';
import {
  button,
  expectAccessible,
  expectFits,
  leaderboardRow,
  openPage,
  signUp,
  waitForState,
} from './support.js';

const ITALIAN = new Map(OWN_DECK.map(([picture, { text }]) => [picture, text]));
const wordFor = async (page) => ITALIAN.get((await page.locator('[part=prompt]').innerText()).trim());

test('Recall is played from what it shows, through to the leaderboard', async (t) => {
  const page = await openPage(t, (await startArcade(t, { realTime: true })).url, { reducedMotion: 'reduce' });
  await signUp(page, 'Ada');
  await page.goto('/games/recall/');
  await page.getByRole('radio', { name: 'Type' }).check();
  await button(page, 'Start').click();
  const box = page.getByRole('textbox');
  for (let turn = 0; turn <= OWN_DECK.length; turn++) {
    await box.fill(turn ? (await wordFor(page)).toUpperCase() : 'boh');
    await box.press('Enter');
    if (!turn) await expectFits(page);
    // No faster than hands can.
    await button(page, 'Next').press('Enter', { delay: 120 });
  }
  await waitForState(page, 'over');
  await page.getByText('Saved. You are ranked 1.').waitFor();
  assert.equal(await page.locator('[part=mark]').innerText(), '95%');
  await expectFits(page);
  await expectAccessible(page);
  const [points] = /\d+/.exec(await page.locator('recall-game .figures').innerText());
  await page.goto('/leaderboard.php?board=recall');
  assert.deepEqual(await leaderboardRow(page, 'Ada'), ['1', '', 'Ada You', points, 'Watch']);
});

test('an answer is typed in a frame that allows only scripts', async (t) => {
  const { url } = await startArcade(t);
  const { frame } = await framed(t, `<iframe src="${url}/embed/recall/"></iframe>`, url);
  await frame.getByRole('radio', { name: 'Type' }).check();
  await button(frame, 'Start').click();
  await frame.getByRole('textbox').fill(await wordFor(frame));
  await frame.getByRole('textbox').press('Enter');
  await frame.locator('[part=verdict]').getByText('Right!').waitFor();
});
