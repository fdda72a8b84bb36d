import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { elementFolders, listTags } from '../../components/build/elements.js';
import { startArcade } from '../support/arcade.js';
import { button, expectAccessible, link, openPage, SCREENS } from './support.js';

const open = async (t, options?) =>
  openPage(t, (await startArcade(t)).url, { reducedMotion: 'reduce', ...options });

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
      const control = demo.locator('form > button, button:enabled:visible').first();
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
  assert.match(await page.locator('#event-log').innerText(), /^pairs-start .*"deckSize":2/);
  await button(example, 'Copy').click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `<pairs-board deck='["a", "b"]'></pairs-board>`,
  );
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

test('a theme is edited live, and its CSS is ready to copy', async (t) => {
  const page = await open(t);
  const panelColour = () =>
    page.locator('#preview [part=panel]').evaluate((panel) => getComputedStyle(panel).backgroundColor);
  await page.goto('/elements/tokens/');
  await page.getByLabel('Start from').selectOption('warm');
  assert.equal(await panelColour(), 'rgb(107, 83, 69)');
  await page.getByLabel('Pick --pairs-color-panel').fill('#010203');
  await page.getByLabel('--pairs-radius-l').fill('round');
  assert.equal(await panelColour(), 'rgb(1, 2, 3)');
  assert.match(
    await page.locator('#theme-css code').innerText(),
    /surface: #33130e;[^]*panel: #010203;[^]*radius-l needs a valid/,
  );
  await expectAccessible(page);
});
