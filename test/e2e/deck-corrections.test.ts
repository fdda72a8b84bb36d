import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { cell, clearTable, expectDeck, listBox, loadedMedia, photograph } from './deck-maker-support.js';
import { openAsOwner } from './room-host.js';
import { button, expectAccessible, openPage, sharedLink } from './support.js';

const rows = (text) => text.split('\n').map((row) => row.split(', '));
const [TYPO, FIXED] = ['chien, dgo\nchat, cat', 'chien, dog\nchat, cat'];

async function store(page, outcome) {
  await button(page, 'Store this deck').click();
  await page.getByText(outcome).waitFor();
}

async function storedPets(t) {
  const arcade = await startArcade(t);
  const page = await openAsOwner(t, arcade);
  await page.goto('/decks/');
  await listBox(page).fill(TYPO);
  await expectDeck(page, rows(TYPO));
  await page.getByLabel('Title').fill('Pets');
  await store(page, 'Its short link is ready');
  const listed = async () => (await (await page.request.get('/api/decks')).json()).decks;
  const [{ id }] = await listed();
  return {
    arcade,
    page,
    id,
    listed,
    read: async () => (await arcade.guest().get(`/api/decks/${id}`)).data.deck,
  };
}

test('a correction reaches an open link and embed at their next game, and no game under way or challenge', async (t) => {
  const { arcade, page, id, listed } = await storedPets(t);
  const [pupil, embed] = [await openPage(t, arcade.url), await openPage(t, arcade.url)];
  const dealt = async (player) => (await clearTable(player)).sort();
  await pupil.goto(`/decks/play/?deck=${id}`);
  await button(pupil, 'Start the game').click();
  await button(pupil, 'Card 1, face down').waitFor();
  await embed.goto(`/embed/pairs/?deck=${id}`);
  await expectDeck(embed, rows(TYPO));

  await cell(page, 'Row 1, Column 2').fill('dog');
  await page.reload();
  await page.getByText('Storing your changes corrects “Pets”').waitFor();
  await store(page, 'Corrected.');
  assert.equal((await listed()).length, 1);

  assert.deepEqual(await dealt(pupil), rows(TYPO).flat().sort());
  await button(pupil, 'Challenge a friend').click();
  const challenge = await pupil.locator('.shared-link').textContent();
  await pupil.keyboard.press('Escape');
  await button(pupil, 'Play Again').click();
  await expectDeck(pupil, rows(FIXED));
  assert.deepEqual(await dealt(pupil), rows(FIXED).flat().sort());
  await button(embed, 'Start the game').click();
  assert.deepEqual(await dealt(embed), rows(FIXED).flat().sort());
  assert.equal(await embed.getByText('Unranked').count(), 0);

  await pupil.goto(challenge);
  await button(pupil, 'Start the game').click();
  assert.deepEqual(await dealt(pupil), rows(TYPO).flat().sort());
});

test('a deck that was changed elsewhere, or that another list would replace, is asked about', async (t) => {
  const { page, id, listed, read } = await storedPets(t);
  const theirs = rows(`${TYPO}\nloup, wolf`);
  await page.request.put(`/api/decks/${id}`, { data: { deck: theirs } });
  await cell(page, 'Row 1, Column 2').fill('dog');
  await store(page, 'has been changed somewhere else');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.locator('correction-dialog').waitFor({ state: 'detached' });
  await store(page, 'has been changed somewhere else');
  await button(page.locator('correction-dialog'), 'Store a copy').click();
  await page.getByText('This is your stored deck “Pets (copy)”').waitFor();
  assert.deepEqual([await read(), (await listed()).length], [theirs, 2]);

  await button(page, 'Edit Pets').click();
  await button(page, 'Replace it').click();
  await expectDeck(page, theirs);
  await listBox(page).fill('un, one\ndeux, two');
  await expectDeck(page, rows('un, one\ndeux, two'));
  await store(page, 'Most of the cards of “Pets” are not in this draft');
  assert.deepEqual(await read(), theirs);
  await button(page, 'Replace it').click();
  await page.getByText('Corrected.').waitFor();
  assert.deepEqual(await read(), rows('un, one\ndeux, two'));
});

test('a deck of pictures keeps its link through a reload, and is opened whole or not at all', async (t) => {
  const { page, id, read } = await storedPets(t);
  await page.getByLabel('Add pictures or sounds').setInputFiles(await photograph('sea.jpg'));
  await page.getByText('1 file was added').waitFor();
  await store(page, 'Corrected.');
  await page.reload();
  assert.match(await sharedLink(page), RegExp(`deck=${id}$`));

  await button(page, 'Start again').click();
  await listBox(page).fill('my, draft');
  await page.getByText('needs at least two complete rows').first().waitFor();
  await page.route('/api/media/*', (route) => route.abort());
  await button(page, 'Edit Pets').click();
  await button(page, 'Replace it').click();
  await page.getByText('could not be loaded, so it was not opened').waitFor();
  assert.equal(await listBox(page).inputValue(), 'my, draft');
  await page.unroute('/api/media/*');
  await button(page, 'Try again').click();
  await page.getByText('This is your stored deck “Pets”').waitFor();
  assert.deepEqual(await loadedMedia(page), [[600, 800]]);

  // The picture is not sent again.
  const [, , withPicture] = await read();
  await page.route('/api/media', (route) => route.abort());
  await cell(page, 'Row 1, Column 2').fill('dog');
  await store(page, 'Corrected.');
  assert.deepEqual(await read(), [...rows(FIXED), withPicture]);
});
