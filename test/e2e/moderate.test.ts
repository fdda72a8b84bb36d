import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LIMITS } from '../../server/limits.js';
import { startArcade } from '../support/arcade.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import { notice, recordOf } from './shared-browser.js';
import { button, expectAccessible, goBack, link, openPage, SCREENS, signUp } from './support.js';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const box = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

async function asModerator(t, arcade, options?) {
  const page = await openPage(t, arcade.url, options);
  await signUp(page, 'Mod');
  await arcade.store.players.setModerator((await recordOf(arcade, 'Mod')).id, 1);
  return page;
}

async function ranked(arcade) {
  arcade.advance(1000);
  return (await arcade.guest().board()).rows.map(({ name }) => name);
}

test('only a moderator gets the page, and a link to it', async (t) => {
  const arcade = await startArcade(t);
  const [guest, player] = await Promise.all(
    [arcade.guest(), await arcade.player('Ada')].map((client) =>
      client.get('/moderate/', { headers: { accept: 'text/html' } }),
    ),
  );
  assert.deepEqual([guest.status, guest.headers.get('location'), player.status], [302, '/login/', 403]);
  assert.match(player.text, /Only a moderator/);

  const page = await asModerator(t, arcade);
  await page.goto('/profile/');
  await link(page, 'Moderate').click();
  await page.getByText('No games are held.').waitFor();
  await expectAccessible(page);
});

test('held games are watched, released and voided by keyboard, and each action is undone', async (t) => {
  const arcade = await startArcade(t, { limits: LIMITS });
  for (const name of ['Ann', 'Bob', 'W'.repeat(20)]) await (await arcade.player(name)).playPairs();
  const page = await asModerator(t, arcade, { viewport: SCREENS.phone });
  await page.goto('/moderate/');
  await tab(page, 'Held (3)').waitFor();
  await expectAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SCREENS.phone.width);
  const [replay] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /^Replay .* Bob/ }).click(),
  ]);
  await replay.getByRole('slider').waitFor();
  await replay.close();

  await box(page, 'Select all').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'Home', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await notice(page, 'Released 1 game.');
  assert.deepEqual(await ranked(arcade), ['Bob']);
  await button(page, 'Undo').click();
  await tab(page, 'Held (3)').waitFor();
  assert.deepEqual(await ranked(arcade), []);

  await box(page, 'Select all').check();
  await button(page, 'Void').dblclick();
  await page.getByText('No games are held.').waitFor();
  await tab(page, 'Log').click();
  const entries = page.getByRole('listitem');
  await entries.first().getByText('Voided 3 games').waitFor();
  assert.equal(await entries.count(), 2);
  await expectAccessible(page);
  await entries.getByRole('button', { name: 'Undo' }).click();
  await entries.first().getByText('Undone by Mod').waitFor();
  await goBack(page);
  await box(page, 'Ann.*Held: too fast').waitFor();
});

test('a reported name is renamed, and a run of a board is kept off it and let back', async (t) => {
  const arcade = await startArcade(t);
  for (const name of ['Ann', 'Bob', 'Cy', 'Rude']) await (await arcade.player(name)).playPairs({ levels: 1 });
  const page = await asModerator(t, arcade);
  const { gameId } = (await arcade.guest().board()).rows.at(-1);
  await (await arcade.player('Ada')).post('/api/reports', { json: { gameId } });

  await page.goto('/moderate/?list=names');
  await box(page, 'Rude 1 report').check();
  await button(page, 'Rename').click();
  await page.getByLabel('New nickname').fill('Ann');
  await page.keyboard.press('Enter');
  await page.locator('#rename').getByText('That nickname is taken').waitFor();
  await page.getByLabel('New nickname').fill('Kind');
  await page.keyboard.press('Enter');
  await page.getByText('No names are waiting.').waitFor();

  await tab(page, 'Board').click();
  await box(page, 'Ann').click();
  await box(page, 'Cy').click({ modifiers: ['Shift'] });
  await button(page, 'Keep off boards').click();
  await notice(page, 'Kept 3 players off the boards.');
  assert.deepEqual(await ranked(arcade), ['Kind']);

  await tab(page, 'Player').click();
  await page.getByLabel('Nickname or #id').fill('bob');
  await page.keyboard.press('Enter');
  await box(page, 'Bob Off the boards').check();
  await button(page, 'Let back').click();
  await notice(page, 'Let 1 player back.');
  assert.deepEqual(await ranked(arcade), ['Bob', 'Kind']);
});

test('a room is closed and opened by its code or link, and its deck is deleted', async (t) => {
  const arcade = await startArcade(t);
  const fields = { title: '<b>Rude</b>', game: 'pairs', deck: ['one', 'two', 'three'] };
  const owner = await makeRoom(await accountAt(arcade.url), fields);
  const { deckId } = await owner.read();
  const page = await asModerator(t, arcade, { viewport: SCREENS.phone });
  const field = page.getByLabel('Link, deck id or room code');
  async function lookUp(text) {
    if (!(await field.isVisible())) await button(page, 'Decks and rooms').click();
    await field.fill(text);
    await field.press('Enter');
  }
  await page.goto('/moderate/');
  for (const [text, refusal] of [
    [' ', 'Enter a deck’s id'],
    ['0000 0000', 'There is no room with that code.'],
    [`${arcade.url}/decks/play/#1.abc`, 'this server has nothing to delete'],
  ]) {
    await lookUp(text);
    await page.getByText(refusal).waitFor();
  }

  await lookUp(owner.code.toLowerCase().replace(/^.{4}/, '$& '));
  await link(page, fields.title).waitFor();
  await expectAccessible(page);
  await button(page, 'Close the room').click();
  await notice(page, 'The room is closed.');
  assert.equal((await owner.request('PATCH', '', { isClosed: false })).code, 'not-allowed');
  await lookUp(`${arcade.url}/fr/room/${owner.code}/host`);
  await button(page, 'Open the room').click();
  await notice(page, 'The room is open.');
  assert.equal((await owner.read()).isClosed, false);

  await lookUp(`${arcade.url}/decks/play/?deck=${deckId}&game=match-up`);
  await button(page, 'Delete the deck').click();
  await notice(page, 'The deck is deleted.');
  await lookUp(deckId);
  await page.getByText('There is no such deck.').waitFor();
});

test('an undo that could not give a name back says so, in place of "Undone"', async (t) => {
  const arcade = await startArcade(t);
  await (await arcade.player('Rude')).playPairs({ levels: 1 });
  const page = await asModerator(t, arcade);
  await page.goto('/moderate/?list=player&of=Rude');
  await box(page, 'Rude').check();
  await button(page, 'Rename').click();
  await page.getByLabel('New nickname').press('Enter');
  await notice(page, 'Renamed 1 player.');
  await arcade.player('Rude');

  const failure = /Could not be undone for .Rude. \(somebody else has that nickname now\)/;
  await button(page, 'Undo').click();
  await page.locator('#notice').getByText(failure).waitFor();
  await tab(page, 'Log').click();
  await page.getByRole('listitem').getByText(failure).waitFor();
  assert.equal(await page.getByText(/^Undone/).count(), 0);
});
