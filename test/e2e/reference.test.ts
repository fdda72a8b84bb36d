import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { elementFolders, listTags } from '../../components/build/elements.js';
import { listGames } from '../../components/build/games.js';
import { readGuides } from '../../site/build/reference/guides.js';
import { startArcade } from '../support/arcade.js';
import { PASSWORD } from '../support/media.js';
import { releasedBrowser } from '../support/released-browser.js';
import { button, expectAccessible, link, openPage, SCREENS, signUp } from './support.js';

const open = async (t, options?) =>
  openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce', ...options });

const search = (page) => page.getByRole('searchbox');
const expectInView = (page, selector) =>
  page.waitForFunction((wanted) => {
    const { top } = document.querySelector(wanted)?.getBoundingClientRect() ?? {};
    return top >= 0 && top < innerHeight / 2;
  }, selector);

for (const tag of listTags()) {
  test(`every example of <${tag}> runs`, async (t) => {
    const page = await open(t, { viewport: SCREENS.phone });
    const missing = [];
    page.on('response', (response) => response.ok() || missing.push(response.url()));
    await page.goto(`/elements/${tag}/`);
    const demos = await page.locator('.demo').all();
    assert.equal(
      demos.length,
      readdirSync(`components/${elementFolders().get(tag)}/demos`).filter((file) => file.endsWith('.html'))
        .length,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await expectAccessible(page);
    for (const demo of demos) {
      // Each is used: its form is sent, or its first button pressed.
      const control = demo.locator('form > button, button:enabled:visible:not([aria-disabled=true])').first();
      if (await control.count()) await control.click();
      await page.keyboard.press('Escape');
      assert.equal(await demo.locator(':not(:defined), [part=problem]').count(), 0);
    }
    assert.deepEqual(missing, []);
  });
}

test('from the landing page to an element: controls, code, events and reference', async (t) => {
  const page = await open(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/');
  await link(page, 'Use these elements in your own page').click();
  await page.getByText(`${new URL(page.url()).origin}/elements/pairs-elements.js`).waitFor();
  assert.equal(await page.locator('.demo :not(:defined), [part=problem]').count(), 0);
  await expectAccessible(page);
  await link(page, '<pairs-board>').click();

  const example = page.locator('.example').first();
  await page.getByLabel('deck', { exact: true }).fill('["a", "b"]');
  await button(example, 'Start the game').click();
  assert.equal(await example.getByRole('button', { name: /^Card/ }).count(), 4);
  assert.match(
    await page.locator('#event-log').innerText(),
    /^pairs-state "playing"\npairs-start .*"deckSize":2/,
  );
  await button(example, 'Copy').click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<pairs-board deck='["a", "b"]'></pairs-board>`,
  );
  assert.equal(await example.locator('.token.attr-name').innerText(), 'deck');
  for (const name of [
    'set-size',
    'seed',
    'pause()',
    'pairs-over',
    'actions',
    'card-back',
    'playback',
    '--pairs-color-best',
    'nextLevel',
  ]) {
    await page.getByRole('rowheader', { name, exact: true }).first().waitFor();
  }
});

test('a control follows its element, and unsets an attribute in the code too', async (t) => {
  const page = await open(t);
  const code = page.locator('attribute-controls pre');
  await page.goto('/elements/pairs-dialog/');
  const isOpen = page.locator('#controls').getByLabel('open', { exact: true });
  await isOpen.click();
  assert.match(await code.innerText(), /<pairs-dialog [^>]*open=""/);
  await page.keyboard.press('Escape');
  await page.locator('#controls [name=open]:not(:checked)').waitFor();
  await page.getByLabel('heading', { exact: true }).fill('');
  assert.doesNotMatch(await code.innerText(), /heading=/);
});

test('the outline marks the section that is being read', async (t) => {
  const page = await open(t);
  await page.goto('/elements/pairs-board/#events');
  await expectInView(page, '#events');
  await page.locator('.outline [aria-current=location]', { hasText: 'Events' }).waitFor();
});

test('with scripts off, the code and the tokens can be read', async (t) => {
  const page = await open(t, { javaScriptEnabled: false });
  await page.goto('/elements/guides/vue/');
  await page.getByText("createApp(Game).mount('#app');").waitFor();
  await link(page, 'Tokens and themes').click();
  assert.match(await page.getByRole('row', { name: '--pairs-radius-l ' }).innerText(), /= [\d.]+(px|rem)/);
});

test('the search leads to a page, a section or a row, by typing and Enter', async (t) => {
  const page = await open(t);
  await page.goto('/elements/');
  for (const [query, address] of [
    ['board attributes', 'pairs-board/#attributes'],
    ['<pairs-card>', 'pairs-card/'],
    ['set-size', 'pairs-board/#attributes-set-size'],
    ['hydrat react', 'guides/react/#with-server-rendering'],
    ['svelt', 'guides/svelte/'],
    ['--pairs-radius-l', 'tokens/#--pairs-radius-l'],
  ]) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(query);
    await page.keyboard.press('Enter');
    await page.waitForURL(`/elements/${address}`);
    if (address.includes('#')) await expectInView(page, ':target');
  }
});

test('the search says when it has nothing or cannot load, and its results take the arrow keys', async (t) => {
  const page = await open(t);
  await page.goto('/elements/guides/vue/');
  await page.route('**/search.json', (route) => route.abort());
  await search(page).fill('dialog');
  await page.getByText('The search could not be loaded.').waitFor();
  await page.unroute('**/search.json');
  await search(page).fill('<img src=x> zzz');
  await page.getByText('Nothing matches “<img src=x> zzz”.').waitFor();
  await search(page).fill('dialog');
  await page.getByText(/\d results$/).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  assert.match(await page.locator(':focus').innerText(), /^<pairs-dialog>/);
  await page.keyboard.press('Escape');
  assert.equal(await page.getByRole('search').getByRole('link').count(), 0);
});

test("on a phone the menus close after a choice, and an element's attributes are two taps away", async (t) => {
  const page = await open(t, { viewport: SCREENS.phone, hasTouch: true });
  await page.goto('/elements/');
  await expectInView(page, 'h1');
  await page.getByText('Menu', { exact: true }).tap();
  const games = page.getByRole('list', { name: 'Games' });
  assert.equal(await games.getByRole('link').count(), listGames().length);
  await link(games, '<pairs-board>').tap();
  await page.waitForURL('/elements/pairs-board/');
  const contents = page.getByRole('navigation', { name: 'On this page' });
  await page.getByText('Contents', { exact: true }).tap();
  await link(contents, 'Attributes').tap();
  await expectInView(page, '#attributes');
  await contents.waitFor({ state: 'hidden' });
});

test('each guide fits a phone and shows its code as written, and its links lead somewhere', async (t) => {
  const page = await open(t, { viewport: SCREENS.phone });
  for (const { url, introduction, sections } of readGuides()) {
    await page.goto(url);
    const written = [...introduction, ...sections.flatMap(({ blocks }) => blocks)].flatMap(
      ({ code }) => code?.trim().replaceAll('https://arcade.example', new URL(page.url()).origin) ?? [],
    );
    assert.deepEqual(await page.locator('.listing code').allTextContents(), written);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, url);
    const links = await page
      .locator('article a[href^="/"]')
      .evaluateAll((all) => all.map(({ href }) => href));
    for (const href of links) assert.ok((await page.request.get(href)).ok(), href);
  }
});

test('the code for resuming a game brings it back after a reload', async (t) => {
  const page = await open(t);
  const runListing = async () => {
    const code = await page.locator('#resuming-a-game ~ .listing code').first().innerText();
    await page.evaluate(`{ const board = document.querySelector('pairs-board'); ${code} }`);
  };
  const moves = () => page.locator('pairs-board').evaluate((board) => board.currentRound.moves.length);
  await page.goto('/elements/');
  await runListing();
  await button(page, 'Start the game').click();
  await button(page, 'Card 1, face down').click();
  await page.reload();
  await runListing();
  await page.locator('pairs-board[state=paused]').waitFor();
  assert.equal(await moves(), 1);
});

const token = (page, name) => page.getByLabel(`--pairs-${name}`, { exact: true });
const themeCss = (page) => page.locator('#theme-css code').innerText();

test('a theme is edited live on every game, lasts through a reload, and is exported', async (t) => {
  const page = await open(t);
  const panelColour = () =>
    page
      .locator('#preview pairs-board [part=panel]')
      .evaluate((panel) => getComputedStyle(panel).backgroundColor);
  await page.goto('/elements/tokens/');
  const [usual, untouched] = [await panelColour(), await themeCss(page)];
  await page.getByLabel('Start from').selectOption('warm');
  assert.notEqual(await panelColour(), usual);
  await page.getByLabel('Pick --pairs-color-panel', { exact: true }).fill('#010203');
  await token(page, 'radius-l').fill('round');
  await page.getByText('This needs a valid width.').waitFor();
  await page.reload();
  assert.equal(await panelColour(), 'rgb(1, 2, 3)');
  assert.match(await themeCss(page), /surface: #33130e;[^]*panel: #010203;[^]*radius-l needs a valid/);
  await expectAccessible(page);
  for (const [place, { element }] of listGames().entries()) {
    await page.getByRole('tab').nth(place).click();
    await page.locator(`#preview ${element} button:visible`).first().waitFor();
  }
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download').click()]);
  assert.equal(readFileSync(await download.path(), 'utf8').trim(), await themeCss(page));
  await button(page, 'Reset the theme').click();
  await page.reload();
  assert.deepEqual([await panelColour(), await themeCss(page)], [usual, untouched]);
});

test('a draft from release 2 opens, and an open bracket spoils no other token', async (t) => {
  const { url } = await startArcade(t);
  const storage = {
    'pairs-arcade:player:guest:theme-draft':
      '{"version":1,"value":{"base":"warm","brand":"#6b1f2a","edits":{"--pairs-radius-l":"3px"}}}',
  };
  const page = await openPage(t, url, releasedBrowser(url, { cookies: {}, storage }));
  await page.goto('/elements/tokens/');
  assert.equal(await page.getByLabel('Start from').inputValue(), 'warm');
  assert.match(await themeCss(page), /color-brand: #6b1f2a;[^]*radius-l: 3px;/);
  await token(page, 'color-text').fill('rgb(1, 2, 3');
  await page.getByText('This needs a valid color.').waitFor();
  assert.match(await page.locator('#preview').getAttribute('style'), /radius-l: 3px;/);
});

test('a theme that the browser will not keep can still be edited, with a warning', async (t) => {
  const page = await open(t);
  await page.goto('/elements/tokens/');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await token(page, 'radius-l').fill('3px');
  await page.getByText('This browser will not keep your theme.').first().waitFor();
  assert.match(await themeCss(page), /radius-l: 3px;/);
});

test('any brand colour gives readable text in any theme, and white on cream is warned of', async (t) => {
  const page = await open(t);
  const verdict = () => page.locator('#contrast').innerText();
  await page.goto('/elements/tokens/');
  for (const theme of await page.locator('#base-theme option').allInnerTexts()) {
    await page.getByLabel('Start from').selectOption(theme);
    for (const colour of ['#ffff00', '#777777', 'hsl(150 100% 20%)']) {
      await page.getByLabel('Brand colour', { exact: true }).fill(colour);
      assert.match(await verdict(), /^All text has enough contrast/, `${colour} in ${theme}`);
    }
  }
  assert.match(await themeCss(page), /color-brand: #006633;[^]*color-card-back: #006633;/);
  await token(page, 'color-surface').fill('cornsilk');
  await token(page, 'color-text').fill('white');
  assert.match(await verdict(), /--pairs-color-text is 1\.0:1 on --pairs-color-surface, and needs 4\.5:1/);
});

const MUSEUM = JSON.parse(readFileSync('test/fixtures/brands/museum.brand.json', 'utf8'));
const choose = (page, label, name, mimeType, content) =>
  page.getByLabel(label).setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
const openBrand = (page, brand) =>
  choose(page, 'Open a brand file', 'a.json', 'application/json', JSON.stringify(brand));

async function downloadedBrand(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the brand').click(),
  ]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

test('a brand is made with a name and pictures, downloaded and opened again, and a bad one loses nothing', async (t) => {
  const page = await open(t);
  await page.goto('/elements/tokens/');
  await page.getByLabel('Name', { exact: true }).fill(MUSEUM.name);
  await token(page, 'radius-l').fill('3px');
  for (const [noun, url] of Object.entries({ logo: MUSEUM.logo, 'card back': MUSEUM.cardBack })) {
    await choose(page, `Choose a ${noun}`, 'a.svg', 'image/svg+xml', atob(url.split(',')[1]));
    await page.getByAltText(`Your ${noun}`).waitFor();
  }
  await page.reload();
  await page.locator('#preview').getByRole('link', { name: MUSEUM.name }).waitFor();
  const back = await page
    .locator('#preview pairs-card .back')
    .last()
    .evaluate((element) => getComputedStyle(element, '::after').backgroundImage);
  assert.ok(back.includes(MUSEUM.cardBack));
  const made = { ...MUSEUM, tokens: { '--pairs-radius-l': '3px' } };

  await openBrand(page, { ...MUSEUM, tokens: { '--pairs-color-text': 'red; top: 0' } });
  await page.getByText('a.json was not used: "--pairs-color-text" must be a colour').waitFor();
  await choose(page, 'Choose a logo', 'cut.gif', 'image/gif', 'GIF89a');
  await page.getByText('cut.gif was not used: "logo" must be').waitFor();
  assert.deepEqual(await downloadedBrand(page), made);

  await openBrand(page, MUSEUM);
  await page.getByText(`Opened ${MUSEUM.name}.`).first().waitFor();
  assert.deepEqual(await downloadedBrand(page), MUSEUM);
  await button(page, 'Undo').click();
  assert.deepEqual(await downloadedBrand(page), made);

  await token(page, 'radius-l').fill('calc(1px + 2px)');
  await button(page, 'Download the brand').click();
  await page.getByText('"--pairs-radius-l" must be a length').waitFor();
  await expectAccessible(page);
});

test('a brand is stored in the account, where it is replaced, opened and deleted', async (t) => {
  const page = await open(t);
  const name = page.getByLabel('Name', { exact: true });
  await signUp(page, 'Designer', PASSWORD);
  await page.goto('/elements/tokens/');
  await openBrand(page, MUSEUM);
  await page.getByAltText('Your logo').waitFor();
  await button(page, 'Store in my account').click();
  await name.fill('Quay Museum');
  await button(page, `Replace ${MUSEUM.name}`).click();
  await button(page, 'Replace the brand').click();
  await page.locator('confirm-dialog').waitFor({ state: 'detached' });
  await button(page, 'Reset the theme').click();
  await button(page, 'Open Quay Museum').click();
  await page.getByAltText('Your logo').waitFor();
  assert.deepEqual(await downloadedBrand(page), { ...MUSEUM, name: 'Quay Museum' });
  await button(page, 'Delete Quay Museum').click();
  await button(page, 'Delete the brand').click();
  await button(page, 'Open Quay Museum').waitFor({ state: 'detached' });
  assert.deepEqual((await (await page.request.get('/api/brands')).json()).brands, []);
});
