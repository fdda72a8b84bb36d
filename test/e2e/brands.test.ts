import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { brandWith, TEA_ROOM_FILE } from '../support/brands.js';
import { PASSWORD } from '../support/media.js';
import { accountAt } from '../support/rooms.js';
import { logInUnseen } from './shared-browser.js';
import { button, expectAccessible, openPage } from './support.js';

const asFile = (brand) => ({
  name: 'brand.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(brand)),
});

async function choose(page, control, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles(file);
}

test('an owner adds a brand file, makes a room with it, and later deletes it', async (t) => {
  const arcade = await startArcade(t);
  await accountAt(arcade.url);
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce' });
  await logInUnseen(page, 'Owner', PASSWORD);
  await page.goto('/rooms/');
  const add = button(page, 'Add a brand file');
  await choose(page, add, asFile(brandWith({ tokens: { '--pairs-color-text': 'url(/x)' } })));
  await page.getByText('“--pairs-color-text” is not a plain value').waitFor();
  await choose(page, add, TEA_ROOM_FILE);
  await page.getByText('The brand is stored.').waitFor();
  await page.locator('#title').fill('Open day');
  await button(page, 'Make the room').click();
  await page.waitForFunction(() => document.title === 'Open day · Tea Room');
  await expectAccessible(page);
  const address = page.url().replace(/\/host.*/, '');

  await page.goto(address);
  await page.waitForFunction(() => document.title === 'Open day · Tea Room');
  await page.getByRole('banner').getByText('Tea Room').waitFor();
  assert.equal(await page.locator('.brand-mark').evaluate((logo) => logo.decode().then(() => true)), true);
  assert.equal(
    await page.locator('#main').evaluate((main) => getComputedStyle(main).backgroundImage),
    'none',
  );
  assert.equal(await page.locator('pairs-navbar').count(), 0);

  await page.goto('/rooms/');
  await button(page, 'Brand of Open day').click();
  await button(page, 'Delete the brand').last().waitFor();
  await expectAccessible(page);
  await page.locator('brand-dialog').getByRole('button', { name: 'Delete the brand' }).click();
  await page.locator('confirm-dialog').getByRole('button', { name: 'Delete the brand' }).click();
  await page.getByText('The brand is deleted.').waitFor();
  await page.goto(address);
  await page.waitForFunction(() => document.title === 'Open day · Pairs Arcade');
});
