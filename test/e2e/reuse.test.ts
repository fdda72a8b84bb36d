// The elements in other people's pages: on another origin, from one script tag.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { listTags } from '../../components/build/elements.js';
import { readThemes } from '../../components/build/tokens.js';
import { startArcade } from '../support/arcade.js';
import { serveFiles } from '../support/file-server.js';
import { clearLevels } from './pairs-player.js';
import { expectAccessible, openPage } from './support.js';

const CONTENT = {
  'pairs-button': 'Go',
  'pairs-navbar': '<a href="#one">One</a><a slot="end" href="#two">Two</a>',
  'pairs-card-grid': '<pairs-card></pairs-card>'.repeat(4),
};
const ATTRIBUTES = {
  'score-table': `rows='[{"Name": "Ada", "Points": 9}]'`,
  'pairs-tabs': `tabs='[{"id": "a", "label": "One"}, {"id": "b", "label": "Two"}]'`,
  'pairs-chart': `points='[{"label": "May", "value": 3}, {"label": "June", "value": 9}]'`,
};
const EVERY_ELEMENT = listTags()
  .map((tag) => `<div><${tag} ${ATTRIBUTES[tag] ?? ''}>${CONTENT[tag] ?? ''}</${tag}></div>`)
  .join('');
const STYLESHEETS = {
  '/tailwind.css': readFileSync('node_modules/tailwindcss/preflight.css'),
  '/bootstrap.css': readFileSync('node_modules/bootstrap/dist/css/bootstrap.css'),
  '/plain.css': 'body { margin: 0 }',
};

/** A designer's page, under a policy that allows nothing inline. */
async function visit(
  t,
  {
    body = EVERY_ELEMENT,
    root = '',
    sheet = '/plain.css',
    head = (folder) => `<script type="module" src="${folder}/pairs-elements.js"></script>`,
    ...options
  } = {},
) {
  const arcade = await startArcade(t);
  const folder = `${arcade.url}/elements`;
  const html = `<!doctype html><html lang="en" ${root}><title>Mine</title><link rel="stylesheet" href="${sheet}">${head(folder)}<main><h1>Mine</h1>${body}</main>`;
  const policy = `default-src 'none'; img-src 'self' data:; script-src ${arcade.url}; style-src 'self' ${arcade.url}`;
  const url = await serveFiles(t, (path) => STYLESHEETS[path] ?? html, { 'content-security-policy': policy });
  const page = await openPage(t, url, { otherOrigins: [arcade.url], reducedMotion: 'reduce', ...options });
  await page.goto('/');
  return { page, folder };
}

/** The size and look of all that is inside the elements, but for an icon and a face, which take after the page's text. */
const appearance = (page) =>
  page.locator('main > div > :not(pairs-icon, pairs-card-face) *').evaluateAll((all) =>
    all
      .filter((element) => element.checkVisibility() && element.getBoundingClientRect().height)
      .map((element) => {
        const { width, height } = element.getBoundingClientRect();
        const { color, backgroundColor, font, textDecorationLine } = getComputedStyle(element);
        return [
          element.localName,
          element.className.baseVal ?? element.className,
          Math.round(width),
          Math.round(height),
          color,
          backgroundColor,
          font,
          textDecorationLine,
        ].join();
      }),
  );

test('one script tag, loaded twice, under a strict CSP, gives a game that plays', async (t) => {
  const head = (folder) =>
    `<script src="${folder}/pairs-elements.js"></script><script type="module" src="${folder}/pairs-elements.js?again"></script>`;
  const { page } = await visit(t, { head, body: '<pairs-board class="game" levels="10"></pairs-board>' });
  await clearLevels(page, 1);
  assert.equal(await page.locator('pairs-board').getAttribute('state'), 'over');
});

for (const sheet of ['/tailwind.css', '/bootstrap.css']) {
  test(`every element looks the same under ${sheet}`, async (t) => {
    const plain = await appearance((await visit(t)).page);
    assert.ok(plain.length > 500);
    assert.deepEqual(await appearance((await visit(t, { sheet })).page), plain);
  });
}

for (const theme of readThemes().keys()) {
  test(`every element passes axe in the ${theme} theme, set on an ancestor`, async (t) => {
    const { page } = await visit(t, { root: `data-pairs-theme="${theme}"` });
    const { value } = readThemes()
      .get(theme)
      .find(({ name }) => name === '--pairs-color-brand');
    const [red, green, blue] = Buffer.from(value.slice(1), 'hex');
    assert.equal(
      await page.locator('pairs-navbar').evaluate((bar) => getComputedStyle(bar).backgroundColor),
      `rgb(${red}, ${green}, ${blue})`,
    );
    await expectAccessible(page);
    await page.locator('main > div > *').evaluateAll((all) => all.forEach((element) => element.start?.()));
    await expectAccessible(page);
  });
}

for (const width of [320, 900]) {
  test(`with the optional stylesheet nothing jumps on upgrade, at ${width} px`, async (t) => {
    const head = (folder) => `<link rel="stylesheet" href="${folder}/reserve.css">`;
    const { page, folder } = await visit(t, { head, viewport: { width, height: 700 } });
    const heights = () =>
      page
        .locator('main > div')
        .evaluateAll((boxes) => boxes.map((box) => [box.firstChild.localName, box.offsetHeight]));
    const before = await heights();
    await page.addScriptTag({ url: `${folder}/pairs-elements.js` });
    assert.deepEqual(
      (await heights()).filter(([, height], index) => Math.abs(height - before[index][1]) > 1),
      [],
      JSON.stringify(before),
    );
  });
}

test('native.css dresses a page’s own form in its theme, with scripts off', async (t) => {
  const { page } = await visit(t, {
    head: (folder) =>
      ['native', 'themes'].map((name) => `<link rel="stylesheet" href="${folder}/${name}.css">`).join(''),
    root: 'data-pairs-theme="warm"',
    body: '<form><input><select></select><textarea></textarea><button>Go</button><input type="reset"></form>',
    javaScriptEnabled: false,
  });
  const { value } = readThemes()
    .get('warm')
    .find(({ name }) => name === '--pairs-color-surface-raised');
  const looks = await page
    .locator('form > *')
    .evaluateAll((all) =>
      all.map((control) => [getComputedStyle(control).backgroundColor, control.offsetHeight >= 44]),
    );
  assert.deepEqual(
    looks,
    Array(5).fill([`rgb(${[...Buffer.from(value.slice(1), 'hex')].join(', ')})`, true]),
  );
});

test('<emoji-builder> is restored on going back, as a native control is', async (t) => {
  const { page } = await visit(t, { body: '<form><emoji-builder name="avatar"></emoji-builder></form>' });
  await page.getByRole('radio', { name: 'fangs', exact: true }).check();
  // This keeps the page out of the back/forward cache, which would keep the choice by itself.
  await page.evaluate(() => addEventListener('unload', () => {}));
  await page.goto('/elsewhere.html');
  await page.goBack();
  await page.getByRole('radio', { name: 'fangs', exact: true, checked: true }).waitFor();
  assert.equal(
    await page.locator('form').evaluate((form) => new FormData(form).get('avatar')),
    'v1-yellow-round-fangs',
  );
});
