import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChallenge, writeChallenge } from '../../site/scripts/challenge/link.js';
import { digestOf } from '../../components/rules/decks/digest.js';
import { startArcade } from '../support/arcade.js';
import { clearTable } from './deck-maker-support.js';
import { openAsOwner } from './room-host.js';
import { button, openPage } from './support.js';

test('a challenge on a stored deck has a short link, which says when the cards have changed', async (t) => {
  const arcade = await startArcade(t);
  const [page, friend] = [await openAsOwner(t, arcade), await openPage(t, arcade.url)];
  const deck = Array.from({ length: 150 }, (_, row) => [`mot ${row}`, `word ${row}`]);
  await page.goto('/');
  const { id } = await page.evaluate(
    async (body) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch('/api/decks', { method: 'POST', headers, body })).json();
    },
    JSON.stringify({ title: 'Words', deck }),
  );
  async function play(player) {
    await button(player, 'Play').click();
    if (player === page) await button(player, /^Easy/).click();
    const dealt = await clearTable(player);
    await button(player, 'Challenge a friend').click();
    const link = await player.locator('.shared-link').textContent();
    assert.ok(link.length < 500, `${link.length} characters`);
    return { dealt, link };
  }

  await page.goto(`/decks/play/?deck=${id}&game=match-up`);
  const { dealt, link } = await play(page);
  await friend.goto(link);
  assert.deepEqual((await play(friend)).dealt, dealt);

  const [address, code] = link.split('#');
  const storedDeck = { id, digest: digestOf(deck.with(7, ['mot 7', 'wrod 7'])) };
  await friend.goto('/');
  await friend.goto(`${address}#${await writeChallenge({ ...(await readChallenge(code)), storedDeck })}`);
  await friend.getByText('cards have been changed').waitFor();
  await friend.getByRole('link', { name: 'Play the deck as it is now' }).click();
  await friend.locator('deck-player match-up-game').waitFor();
});
