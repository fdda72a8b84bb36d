// What a room's owner does on the site.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { encode } from 'uqr';
import { pairsRules } from '../../components/rules/pairs/rules.js';
import { playCards } from '../support/card-players.js';
import { PASSWORD } from '../support/media.js';
import { setsOf } from '../support/pairs-moves.js';
import { InRoom } from '../support/rooms.js';
import { button, link, openPage, signUp } from './support.js';

export const tab = (page, name) => page.getByRole('tab', { name, exact: true });

export async function openAsOwner(t, arcade, options?) {
  const page = await openPage(t, arcade.url, options);
  await signUp(page, 'Teacher', PASSWORD);
  return page;
}

/** Sends the form on `/rooms/`, and gives the room as anyone with its code has it. `words` gives a page's language. */
export async function sendForm(page, arcade, words = String) {
  await button(page, words('Make the room')).click();
  await button(page, words('Start a race')).waitFor();
  return new InRoom(arcade.guest(), (await page.locator('#code').textContent()).replace(/\s/g, ''));
}

export async function downloadCsv(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return parse(await readFile(await download.path()), { columns: true, bom: true });
}

export async function expectQrCode(svg, address) {
  const drawn = [...(await svg.locator('path').getAttribute('d')).matchAll(/M(\d+ \d+)/g)].map(
    ([, at]) => at,
  );
  const { data } = encode(address, { border: 4, ecc: 'M' });
  const wanted = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])));
  assert.ok(drawn.join() === wanted.join(), `the QR code is not that of ${address}`);
}

/** A member's whole game of Pairs, with no browser. One of 10 ms a card is too fast for a person. It opens with one miss made `slips` times. */
export async function playFor(arcade, member, { race, msPerCard = 300, slips = 0 } = {}) {
  const round = await member.round({ race });
  const [[one], [other]] = setsOf(pairsRules.start(round.seed, round.options).table);
  const wrong = Array.from({ length: slips }, () => [one, other]).flat();
  const moves = [
    ...wrong.map((value, index) => ({ t: index * msPerCard, type: 'flip', value })),
    ...playCards(pairsRules, round.seed, round.options, { gapMs: () => msPerCard }).map((move) => ({
      ...move,
      t: move.t + wrong.length * msPerCard,
    })),
  ];
  arcade.advance(moves.at(-1).t);
  return (await member.submit(round, moves)).data;
}
