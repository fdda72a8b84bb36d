import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { startArcade } from '../support/arcade.js';
import { emptyGrid, faceOf, openGame, startGame } from './match-up-player.js';
import { card } from './pairs-player.js';
import { button, expectFits, openPage } from './support.js';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle r="8"/></svg>';
const send = (response) => response.writeHead(200, { 'Content-Type': 'image/svg+xml' }).end(PICTURE);

/** An easy game whose pictures come from a server of the test's own. */
async function playWithSprites(t, answer) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    void answer(response, url);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const arcade = await startArcade(t, { matchUpSprites: `${origin}/{id}.svg` });
  const page = await openPage(t, arcade.url, { otherOrigins: [origin], reducedMotion: 'reduce' });
  await openGame(page);
  await startGame(page, 'Easy');
  return { page, asked };
}

const loadingScreen = (page) => page.getByRole('heading', { name: 'Loading pictures…' });

async function expectCreatures(page) {
  await card(page, 0).click();
  assert.match(await faceOf(page, 0), /^\w+ the \w+$/);
  assert.equal(await page.locator('.game img').count(), 0);
}

test('a loading screen shows until the pictures are in, and then they are the deck', async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { page, asked } = await playWithSprites(t, (response) => released.then(() => send(response)));
  await loadingScreen(page).waitFor();
  await expectFits(page);
  release();
  await page.locator('pairs-card:focus').waitFor();
  assert.deepEqual(asked.toSorted(), ['/1.svg', '/2.svg', '/3.svg', '/4.svg', '/5.svg', '/6.svg']);
  assert.equal(await page.locator('.game img').count(), 0);

  await page.keyboard.press('Enter');
  const [, id] = /^Picture (\d)$/.exec(await faceOf(page, 0));
  const shown = await page.locator('.game img').evaluate((image) => image.decode().then(() => image.src));
  assert.equal(new URL(shown).pathname, `/${id}.svg`);
  await button(page, 'Quit').click();
  await button(page.locator('.question'), 'Quit').press('Enter');
  await startGame(page, 'Easy');
  await emptyGrid(page);
});

test('one picture that fails brings back the creatures', async (t) => {
  const { page } = await playWithSprites(t, (response, url) =>
    url === '/4.svg' ? response.writeHead(404).end() : send(response),
  );
  await page.getByText('our own creatures are playing').waitFor();
  await expectCreatures(page);
});

test('a picture that never comes is given five seconds, which the timer does not count', async (t) => {
  const { page } = await playWithSprites(t, (response, url) => url === '/4.svg' || send(response));
  await page.clock.runFor(4999);
  assert.ok(await loadingScreen(page).isVisible());
  await page.clock.runFor(1);
  await expectCreatures(page);
  assert.equal(await page.getByRole('timer').innerText(), '0:00');
});
