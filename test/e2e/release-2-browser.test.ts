// A browser in which Zoë, on release 2, began a deck, left games unsent and saved, and was in a room's race as Ada.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { releasedBrowser } from '../support/released-browser.js';
import { readFixture, releasedLocation } from '../support/releases.js';
import { InRoom } from '../support/rooms.js';
import { chooseFile, expectDeck, loadedMedia } from './deck-maker-support.js';
import { card } from './pairs-player.js';
import { see } from './room-member.js';
import { notice, recordOf } from './shared-browser.js';
import { button, openPage } from './support.js';

const [stored, held] = ['server.json', 'browser.json'].map((name) => readFixture(2, name));

/** Runs in the page. */
async function fillDatabase({ name, version, store, blobs }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore(store);
    for (const [id, { type, base64 }] of Object.entries(blobs))
      files.put(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type }), id);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

async function upgraded(t, { isNewBrowser = false } = {}) {
  const location = await releasedLocation(2);
  const arcade = await startArcade(t, { location, started: stored.now });
  // A room's keys name the arcade's origin, whose port is new.
  const storage = JSON.parse(JSON.stringify(held.storage).replaceAll(held.origin, arcade.url));
  const state = isNewBrowser ? {} : releasedBrowser(arcade.url, { cookies: held.cookies, storage });
  const page = await openPage(t, arcade.url, { reducedMotion: 'reduce', ...state });
  await page.clock.install({ time: stored.now });
  if (!isNewBrowser) {
    await page.goto('/healthz');
    for (const database of held.indexedDB) await page.evaluate(fillDatabase, database);
  }
  return { arcade, page };
}

async function expectDraft(page) {
  await expectDeck(page, held.draftDeck);
  const [seconds, size] = await loadedMedia(page);
  assert.ok(seconds >= 0.5 && seconds < 0.7, `the sound lasts ${seconds} s`);
  assert.deepEqual(size, [40, 30]);
}

test('release 2’s deck links and deck file open', async (t) => {
  const { page } = await upgraded(t, { isNewBrowser: true });
  const colours = held.draftDeck.slice(0, 2);
  await page.goto(held.links.pairs);
  await expectDeck(page, colours);
  await page.goto(held.links.matchUp);
  await expectDeck(page, colours, 'match-up-game');

  await page.goto(held.links.stored);
  await page.getByText('Memos').first().waitFor();
  await page.waitForFunction(() => document.querySelector('pairs-board')?.deck?.length === 11);

  await page.goto('/decks/');
  await chooseFile(page, 'Colours.deck.json', readFileSync('test/fixtures/release-2/Colours.deck.json'));
  await expectDraft(page);
});

test('release 2’s draft opens with its picture and its sound', async (t) => {
  const { page } = await upgraded(t);
  await page.goto('/decks/');
  await expectDraft(page);
});

test('release 2’s waiting score is sent, its game on offer can be submitted, and its save continues', async (t) => {
  const { arcade, page } = await upgraded(t);
  const isSent = page.waitForResponse('/leaderboard.php');
  await page.goto('/pairs.php');
  assert.equal((await (await isSent).json()).score, 3);
  await button(page, 'Unmute').waitFor();
  await notice(page, `Your game of ${held.offered} beats a best.`);
  await button(page, 'Submit it').click();
  await notice(page, 'You are ranked 1.');
  await page.waitForLoadState('networkidle');
  assert.deepEqual(new Set((await recordOf(arcade, 'Zoë')).scores), new Set([597, 1, 3, held.offered]));

  await page.goto('/games/chameleon/');
  await page.getByText('Highest level: 2').waitFor();
  await button(page, 'Start').press('Enter');
  await page.getByText('Your saved game is at level 3.').first().waitFor();
  await page.getByText('still ranked').first().waitFor();
});

test('release 2’s room knows its member, sends her waiting game, and continues her race', async (t) => {
  const { arcade, page } = await upgraded(t);
  const { code, tokens } = stored.rooms.open;
  const isSent = page.waitForResponse('**/games');
  await page.goto(`/room/${code}`);
  await see(page, 'Ada');
  assert.equal((await isSent).status(), 200);
  await button(page, 'Resume').click();
  assert.equal(await card(page, 0).getAttribute('aria-label'), held.turned);

  arcade.advance(1000);
  const { rows } = await new InRoom(arcade.guest(), code, tokens.Ben).read('/leaderboard');
  assert.equal(rows.find(({ name }) => name === 'Ada').score, 599);
});
