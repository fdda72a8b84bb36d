import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { listGames } from '../../components/build/games.js';
import { TRANSLATED } from '../../site/build/languages.js';
import { startArcade } from '../support/arcade.js';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { scratchFolder } from '../support/scratch.js';
import { button, expectAccessible, expectFits, link, openPage, signUp } from './support.js';

const ELEMENTS = 'dist/site/public/elements';

async function switchTo(page, name) {
  await page.locator('.languages summary').click();
  await link(page, name).click();
}

test('with scripts off, a language lasts through the switcher, a refused form and a redirect', async (t) => {
  const arcade = await startArcade(t);
  await arcade.player('Ada');
  const page = await openPage(t, arcade.url, { javaScriptEnabled: false });
  await page.goto('/registration.php?from=poster');
  await switchTo(page, 'Français');
  await page.waitForURL('/fr/registration.php?from=poster');
  for (const [name, answer] of [
    ['Ada', 'Ce pseudo est déjà pris'],
    ['Zoé', 'Bienvenue sur Pairs'],
  ]) {
    await page.getByLabel('Pseudo').fill(name);
    await button(page, 'S’inscrire').click();
    await page.getByText(answer).waitFor();
  }
  await link(page, 'Cliquez ici pour jouer').click();
  await button(page, 'Commencer la partie').waitFor();
});

test('a browser’s language is offered, and the switcher keeps the query and the fragment', async (t) => {
  const page = await openPage(t, (await startArcade(t)).url, { locale: 'fr-CA' });
  await page.goto('/');
  await link(page, 'Jouer en français').click();
  await page.waitForURL('/fr/index.php');
  await page.goto('/fr/login/?a=b#c');
  await page.locator('.languages summary').press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await link(page, 'English').waitFor({ state: 'hidden' });
  await switchTo(page, 'English');
  await page.waitForURL('/login/?a=b#c');
});

test('Simplified Chinese is not offered to a browser that reads Traditional', async (t) => {
  const { url } = await startArcade(t);
  for (const [languages, offered] of [
    [['zh-CN', 'zh'], 'zh'],
    [['zh-TW', 'zh', 'fr'], 'fr'],
    [['zh-HK', 'zh-SG'], 'zh'],
  ]) {
    const page = await openPage(t, url);
    await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
    await page.goto('/');
    assert.equal(await page.locator('.offer').getAttribute('lang'), offered);
  }
});

for (const { name, prefix } of TRANSLATED) {
  test(`in ${name}, every game’s page fits a screen`, async (t) => {
    const page = await openPage(t, (await startArcade(t)).url);
    await signUp(page, 'Ada');
    for (const { id, address = `/games/${id}/` } of listGames()) {
      await page.goto(prefix + address);
      await expectFits(page);
    }
  });
}

/** A designer's page in no stated encoding, which notes every label that its first button ever has. */
const designersPage = (script) => `<!doctype html><html lang="en">
  <section lang="fr-CA"><pairs-board></pairs-board></section><simon-game></simon-game>
  <script>
    window.shown = new Set();
    const note = () => shown.add(document.querySelector('pairs-board').shadowRoot?.querySelector('pairs-button')?.textContent.trim());
    setInterval(note);
  </script>${script}`;

for (const type of ['', 'module']) {
  test(`the ${type || 'classic'} script fetches what a language needs, and shows no English meanwhile`, async (t) => {
    const html = designersPage(`<script type="${type}" src="/lib/pairs-elements.js"></script>`);
    const asked = [];
    const url = await serveFiles(t, (path) => {
      if (path.includes('/locales/')) asked.push(path);
      return path === '/index.html' ? html : fromFolder(ELEMENTS)(path.replace('/lib', ''));
    });
    const page = await openPage(t, url);
    await page.route('**/common.js', async (route) => {
      // By then the English game is drawn, and the French one would be.
      await button(page, 'Play').waitFor();
      await route.continue();
    });
    await page.goto('/');
    await button(page, 'Entraînement').click();
    assert.ok(!(await page.evaluate(() => [...window.shown].includes('Start the game'))));
    assert.deepEqual(asked.sort(), ['/lib/locales/fr/common.js', '/lib/locales/fr/pairs.js']);

    await button(page, 'Carte 1, face cachée').click();
    await page.locator('section').evaluate((section) => (section.lang = 'en'));
    await page.getByRole('button', { name: /^Card 1, \w+ face with/ }).waitFor();
    await page.locator('simon-game').evaluate((game) => (game.lang = 'fr'));
    await button(page, 'Jouer').waitFor();
  });
}

test('a language comes to a page opened from a file, and without its files a game is in English', async (t) => {
  const file = join(scratchFolder(), 'index.html');
  const bundle = pathToFileURL(resolve(ELEMENTS, 'pairs-elements.js'));
  writeFileSync(file, designersPage(`<script src="${bundle}"></script>`));
  const alone = { '/index.html': designersPage('<script src="pairs-elements.js"></script>') };
  const url = await serveFiles(
    t,
    (path) => alone[path] ?? (path.includes('locales') ? undefined : fromFolder(ELEMENTS)(path)),
  );
  const page = await openPage(t, url);
  await page.goto(pathToFileURL(file).href);
  await button(page, 'Commencer la partie').waitFor();
  await page.goto(url);
  await button(page, 'Start the game').waitFor();
});
