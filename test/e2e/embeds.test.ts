import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { listGames } from '../../components/build/games.js';
import { startArcade } from '../support/arcade.js';
import { HOST_NAME } from '../support/browsers.js';
import { accountAt, makeRoom } from '../support/rooms.js';
import {
  dropFile,
  expectDeck,
  listBox,
  loadedMedia,
  photograph,
  sound,
  turnACard,
} from './deck-maker-support.js';
import { framed, openDownload } from './frames.js';
import { clearLevel } from './pairs-player.js';
import { openAsOwner, sendForm } from './room-host.js';
import { see, WORDS } from './room-member.js';
import { button, expectAccessible, openPage, SCREENS, sharedLink, sharedText } from './support.js';

const MARKUP = `</script><!--<script><img src="/x" onerror='throw 1'>$&`;
const frameOf = (src) => `<iframe src="${src}"></iframe>`;

test('every game fills the smallest frame, sandboxed, and sets no cookie', async (t) => {
  const { url } = await startArcade(t);
  const { page, frame, heard } = await framed(t, frameOf(`${url}/embed/pairs/`), url);
  assert.equal((await heard('pairs-height')).height, 640);
  for (const { id, element } of listGames()) {
    await page.locator('iframe').evaluate((iframe, src) => (iframe.src = src), `${url}/fr/embed/${id}/`);
    await frame.locator(`:root:lang(fr) ${element}:defined`).getByRole('button').first().waitFor();
    const sizes = await frame
      .locator(element)
      .evaluate(({ offsetWidth, offsetHeight, ownerDocument: { documentElement: root } }) => [
        [offsetWidth, offsetHeight],
        [root.scrollWidth, root.scrollHeight],
      ]);
    assert.deepEqual(
      sizes,
      [
        [304, 464],
        [320, 480],
      ],
      id,
    );
  }
  assert.deepEqual(await page.context().cookies(), []);
  await page.locator('iframe').evaluate((iframe, src) => (iframe.src = src), `${url}/embed/simon/?deck=gone`);
  await see(frame, 'There is no such deck');
});

test('a deck’s own link, in a frame, plays its embed and tells the outcome, over plain HTTP too', async (t) => {
  const { url } = await startArcade(t);
  const maker = await openPage(t, url);
  await maker.goto('/decks/');
  await listBox(maker).fill('un\ndeux\ntrois');
  await expectDeck(maker, ['un', 'deux', 'trois']);
  const link = await sharedLink(maker);
  // A browser tells only a secure origin that a request is for a frame.
  for (const src of [link, link.replace('127.0.0.1', HOST_NAME)]) {
    const { frame, heard } = await framed(t, frameOf(src), src);
    await button(frame, 'Start the game').click();
    await clearLevel(frame);
    assert.ok((await heard('pairs-over')).outcome.score > 0);
    assert.equal(await frame.locator('pairs-navbar').count(), 0);
  }
});

test('a room’s own link, in a sandboxed frame over plain HTTP, is joined by Enter and ranks', async (t) => {
  const arcade = await startArcade(t, { realTime: true });
  const owner = await makeRoom(await accountAt(arcade.url), WORDS);
  const src = `${arcade.url.replace('127.0.0.1', HOST_NAME)}/room/${owner.code}`;
  const { page, frame, heard } = await framed(t, frameOf(src), src);
  await frame.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await button(frame, 'Start the game').click();
  await clearLevel(frame);
  const [{ outcome }, { receipt }] = [await heard('pairs-over'), await heard('pairs-receipt')];
  assert.deepEqual([receipt.rank, receipt.score], [1, outcome.score]);
  assert.deepEqual(Object.keys(receipt.member).sort(), ['avatar', 'id', 'name']);
  assert.ok((await heard('pairs-height')).height > 640, 'The board is under the game.');
});

test('a game is shared in any language, with a preview of each way', async (t) => {
  const { url } = await startArcade(t);
  const page = await openPage(t, url, {
    viewport: SCREENS.phone,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.goto('/pairs.php');
  assert.equal(await sharedText(page, 'Link'), `${url}/pairs.php`);
  await button(page, 'Share').click();
  await page.locator('share-dialog').getByLabel('Language').selectOption('fr');
  for (const [tab, copy, expected] of [
    ['Link', 'Copy the link', `${url}/fr/pairs.php`],
    ['Iframe', 'Copy the code', `<iframe src="${url}/fr/embed/pairs/" title="Pairs"`],
    ['Script tag', 'Copy the code', '<pairs-board lang="fr">'],
    ['QR code', 'Copy the picture', ''],
  ]) {
    await page.getByRole('tab', { name: tab, exact: true }).click();
    await button(page.frameLocator('iframe'), 'Commencer la partie').waitFor();
    await button(page, copy).click();
    await see(page, 'Copied.');
    assert.ok((await page.evaluate(() => navigator.clipboard.readText())).includes(expected), tab);
  }
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    'image/png',
  ]);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(await openDownload(t, page, { Language: 'fr' }), 'Commencer la partie').click();
});

test('a deck with media is one file that plays from a disk, and its text stays text', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url);
  await page.goto('/decks/');
  await listBox(page).fill(`${MARKUP}\tone\nb\ttwo`);
  await page.locator('#title').fill(MARKUP);
  for (const file of [sound('waves.wav'), await photograph('sea.jpg')]) await dropFile(listBox(page), file);
  await page.waitForFunction(
    () => JSON.stringify(document.querySelector('pairs-board').deck).match(/blob:/g)?.length > 1,
  );
  const { length } = await loadedMedia(page);

  const file = await openDownload(t, page);
  await see(file, MARKUP);
  assert.equal(await file.title(), MARKUP);
  assert.equal((await loadedMedia(file)).length, length);
  assert.ok(await turnACard(file));
});

test('a brand from the theme editor dresses a room, which is played to a verified rank in a sandboxed frame', async (t) => {
  const { name, logo } = JSON.parse(readFileSync('test/fixtures/brands/museum.brand.json', 'utf8'));
  const arcade = await startArcade(t, { realTime: true });
  const page = await openAsOwner(t, arcade);
  await page.goto('/elements/tokens/');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Brand colour', { exact: true }).fill('#6b1f2a');
  const buffer = Buffer.from(logo.split(',')[1], 'base64');
  await page
    .getByLabel('Choose a logo')
    .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer });
  await page.getByAltText('Your logo').waitFor();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the brand').click(),
  ]);

  await page.goto('/rooms/');
  await page.locator('#title').fill('Fossils');
  await page.locator('#cards').selectOption('list');
  await page.locator('#list').fill('ammonite\ntrilobite\nfern');
  await page.locator('[name=brand-file]').setInputFiles(await file.path());
  await see(page, 'The brand is stored.');
  const room = await sendForm(page, arcade);
  assert.match(
    await sharedText(page, 'Script tag'),
    /<pairs-room src="[^"]+" no-avatars="no-avatars" style='[^']*color-brand: #6b1f2a/,
  );

  const brandOn = (element) =>
    element.evaluate((each) => {
      const style = getComputedStyle(each);
      return ['color-brand', 'image-logo'].map((token) =>
        style.getPropertyValue(`--pairs-${token}`).slice(0, 16),
      );
    });
  const { page: museum, frame, heard } = await framed(t, await sharedText(page, 'Iframe'), arcade.url);
  await frame.getByLabel('Your name').fill('Ada');
  await button(frame, 'Join').click();
  await button(frame, 'Start the game').click();
  assert.deepEqual(await brandOn(frame.locator('pairs-board')), ['#6b1f2a', 'url("/api/brands']);
  await clearLevel(frame);
  const { receipt } = await heard('pairs-receipt');
  const [row] = (await room.read('/leaderboard')).rows;
  assert.deepEqual(
    [receipt.rank, row.rank, row.name, row.score],
    [1, 1, 'Ada', (await heard('pairs-over')).outcome.score],
  );
  assert.doesNotMatch(
    await frame.locator('html').evaluate(({ outerHTML }) => document.title + outerHTML.match(/<meta[^>]+>/g)),
    /Pairs Arcade/,
  );
  assert.deepEqual(await museum.context().cookies(), []);

  await page.goto('/games/simon/');
  const onDisk = await openDownload(t, page, { Brand: name });
  assert.deepEqual(await brandOn(onDisk.locator('simon-game:defined')), ['#6b1f2a', 'url("data:image/']);
});
