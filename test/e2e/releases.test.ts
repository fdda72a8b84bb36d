import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { button, openPage } from './support.js';

const { storage, challenge } = JSON.parse(readFileSync('test/fixtures/release-1/browser.json', 'utf8'));

test('the browser storage and the challenge link of release 1 still open', async (t) => {
  const { url } = await startArcade(t);
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const page = await openPage(t, url, {
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
  });
  await page.goto('/pairs.php');
  await button(page, 'Unmute').waitFor();
  await button(page, 'Start the game').click();
  assert.equal(
    await page.locator('[part=counter]', { hasText: 'Level best' }).locator('dd').innerText(),
    '540',
  );

  await page.goto(challenge);
  await button(page, 'Start the game').click();
  await button(page, 'End game').click();
  assert.match(await page.getByRole('row', { name: /^Zoë/ }).innerText(), /7915\s+2:03\s+61/);
});
