import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readTokenFile } from '../../components/build/tokens.js';
import { startArcade } from '../support/arcade.js';
import { openAsOwner, sendForm } from './room-host.js';
import { expectAccessible } from './support.js';

const MUSEUM = JSON.parse(readFileSync('test/fixtures/brands/museum.brand.json', 'utf8'));

/** The start of each default colour, as a browser computes it. White is nobody's. */
const OUR_COLOURS = ['components', 'site']
  .flatMap((folder) => readTokenFile(`${folder}/styles/tokens.json`))
  .filter(({ type, value }) => type === 'color' && value !== '#ffffff')
  .map(({ value }) => `(${Buffer.from(value.slice(1, 7), 'hex').join(', ')}`);

const leftOver = (page) =>
  page.locator('body, body *:visible').evaluateAll(
    (elements, ours) =>
      elements.flatMap((element) => {
        const style = getComputedStyle(element);
        const paints = ['color', 'background', 'borderTopColor', 'boxShadow', 'textShadow'].map(
          (name) => style[name],
        );
        const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const fault =
          ours.find((colour) => paints.join().includes(colour)) ||
          (hasText && !/Georgia|monospace/.test(style.fontFamily) && style.fontFamily) ||
          (parseFloat(style.borderTopLeftRadius) > 0 && element.type !== 'radio' && 'round');
        return fault ? `${element.cloneNode().outerHTML}: ${fault}` : [];
      }),
    OUR_COLOURS,
  );

test('in a cream, serif, square brand no page has a colour, font or corner of ours, and all can be read', async (t) => {
  const arcade = await startArcade(t, { brand: MUSEUM });
  const page = await openAsOwner(t, arcade, { reducedMotion: 'reduce' });
  const found = [];
  const check = async () => {
    found.push(...(await leftOver(page)).map((fault) => `${page.url()} ${fault}`));
    await expectAccessible(page);
  };
  for (const path of [
    '/index.php',
    '/registration.php',
    '/pairs.php',
    '/leaderboard.php',
    '/profile/',
    '/rooms/',
  ]) {
    await page.goto(path);
    await page.locator('.state pairs-progress').first().waitFor({ state: 'hidden' });
    await check();
  }
  await page.getByLabel('Title').fill('Night at the docks');
  const { code } = await sendForm(page, arcade);
  await check();
  await page.goto(`/room/${code}`);
  await page.getByRole('textbox').waitFor();
  await check();
  assert.deepEqual(found, []);
});
