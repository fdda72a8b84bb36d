import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { gameModule, playStop } from '../support/extra-games.js';
import { link, openPage } from './support.js';

test('an extra game is on the profile and the leaderboard, with no link to a page that it lacks', async (t) => {
  const arcade = await startArcade(t, {
    extraGames: [gameModule(`[stop(), named('idle', { title: 'Idle' })]`)],
  });
  const ada = await arcade.player('Ada');
  await playStop(ada, 42);
  const page = await openPage(t, arcade.url);
  const cookies = ada.jar.getCookiesSync(arcade.url);
  await page.context().addCookies(cookies.map(({ key, value }) => ({ name: key, value, url: arcade.url })));

  await page.goto('/profile/');
  await page.getByRole('tab', { name: 'Stop <now>', selected: true }).waitFor();
  const card = page.locator('[data-game=stop]');
  await card.getByRole('cell', { name: '42' }).waitFor();
  assert.equal(await card.getByRole('heading').innerText(), 'Stop <now>');
  assert.equal(await card.getByRole('link').count(), 1);
  await link(card, 'Points').click();

  await page.getByRole('row', { name: /Ada.*42/ }).waitFor();
  const choice = page.getByRole('combobox', { name: 'Game' });
  assert.equal(await choice.inputValue(), 'stop');
  const tableLinks = page.locator('score-table').getByRole('link');
  assert.equal(await tableLinks.count(), 0);
  await choice.selectOption('Idle');
  await page.getByText('The top spot is yours').waitFor();
  assert.equal(await tableLinks.count(), 0);
});
