import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { cell, chooseFile, expectDeck, listBox } from './deck-maker-support.js';
import { openAsOwner, sendForm } from './room-host.js';
import { see } from './room-member.js';
import { button, expectAccessible, openPage, SCREENS } from './support.js';

const SKY = [
  ['lune', 'moon'],
  ['ciel', 'sky'],
];
const ready = (page) => page.locator('.summary', { hasText: 'ready to play' });

test('a question outlasts a reload, one press answers it, and so does a chosen separator', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { viewport: SCREENS.phone });
  await page.goto('/decks/');
  await listBox(page).fill('lune moon\nciel sky');
  await expectDeck(page, ['lune moon', 'ciel sky']);
  await page.reload();
  await page.locator('.remarks li', { hasText: 'Row 1 was read as “lune moon”' }).waitFor();
  assert.equal(await ready(page).count(), 0);
  await expectAccessible(page);
  await button(page, 'Read as “lune ↔ moon”').press('Enter');
  await expectDeck(page, SKY);
  await ready(page).and(page.locator(':focus')).waitFor();

  await listBox(page).fill('a, b; c\nd, e; f');
  await page.getByLabel('Between cards').selectOption('Comma');
  await ready(page).waitFor();
  await page.reload();
  await listBox(page).press('Control+End');
  await page.keyboard.type('!');
  await expectDeck(page, [
    ['a', 'b; c'],
    ['d', 'e; f!'],
  ]);
});

test('a file’s encoding can be changed, and a spreadsheet’s cells are pasted across the table', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/decks/');
  await chooseFile(page, 'pl.csv', Buffer.from('1;\xbf\xf3\xb3w;turtle\r\n2;kot;cat', 'latin1'));
  await page.getByLabel('Read it another way').selectOption({ label: '“żółw” (windows-1250)' });
  await page.getByText('Read as windows-1250, row 1 has “żółw”').waitFor();
  assert.equal(await ready(page).count(), 0);
  await button(page, 'That is right').click();
  await ready(page).waitFor();

  await cell(page, 'Row 2, Column 2').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'lune\tmoon\r\nciel\tsky\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await expectDeck(page, [['żółw', 'turtle'], ...SKY]);
});

test('a list that is pasted for a room is not ready until its question is answered', async (t) => {
  const arcade = await startArcade(t);
  const page = await openAsOwner(t, arcade);
  await page.goto('/rooms/');
  await page.getByLabel('Title').fill('Sky');
  await page.getByLabel('Cards', { exact: true }).selectOption('A word list that I paste');
  await listBox(page).fill('1,lune,moon\n2,ciel,sky');
  await see(page, '2 rows were read.');
  await button(page, 'Use as cards').click();
  await see(page, '2 rows are ready to play.');
  const { deck } = await (await sendForm(page, arcade)).read();
  assert.deepEqual(deck[0], ['1', 'lune', 'moon']);
});
