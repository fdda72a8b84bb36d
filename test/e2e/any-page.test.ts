// Every element in the manifest, as its first demo has it, in the places and the conditions of other people's pages.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { elementFolders } from '../../components/build/elements.js';
import { fromFolder, serveFiles } from '../support/file-server.js';
import { button, openPage } from './support.js';

const PUBLISHED = 'dist/site/public/elements';
const TAGS = JSON.parse(readFileSync(`${PUBLISHED}/custom-elements.json`, 'utf8'))
  .modules.flatMap(({ declarations = [] }) => declarations)
  .flatMap(({ tagName }) => tagName ?? []);

function firstDemo(tag) {
  const folder = `components/${elementFolders().get(tag)}/demos`;
  return readdirSync(folder)
    .filter((file) => file.endsWith('.html'))
    .sort()
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .find((demo) => new RegExp(`<${tag}[\\s>]`).test(demo));
}

/** The demo goes in the innermost element. */
const PARENTS = {
  block: '<div></div>',
  dialog: '<dialog open style="position: static; padding: 0; border: 0"></dialog>',
  float: '<div style="float: inline-start"></div>',
  'inline block': '<div style="display: inline-block"></div>',
  'flex item': '<div style="display: flex"><div></div></div>',
  'grid item': '<div style="display: grid; justify-content: start"><div></div></div>',
  'table cell': '<table style="border-spacing: 0"><tr><td style="padding: 0"></td></tr></table>',
};

const CONDITIONS = {
  'on a desktop': { width: 1280 },
  'at 320 px': {},
  'right to left': { dir: 'rtl' },
  'at 200% text': { width: 360, fontSize: '200%' },
  'in print': { width: 700, media: 'print' },
  'in forced colours': { forcedColors: 'active' },
};

async function visit(t, body) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Mine</title>
    <style>section { display: flow-root }</style><script src="/pairs-elements.js"></script>${body}`;
  const url = await serveFiles(t, (path) => (path === '/index.html' ? html : fromFolder(PUBLISHED)(path)));
  const page = await openPage(t, url, { reducedMotion: 'reduce' });
  await page.goto('/');
  return page;
}

/** Runs in the page. It is text, because the test runner would rewrite its inner functions. */
const FAULTS = `(() => {
  const within = (element) => [element, ...[...element.children, ...(element.shadowRoot?.children ?? [])].flatMap(within)];
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const scrolls = (element) => element && (getComputedStyle(element).overflowX === 'auto' || scrolls(parentOf(element)));
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const hasEdge = (part) => part.localName === 'svg' || parseFloat(getComputedStyle(part).borderTopWidth);
  return [...document.querySelectorAll('section')].flatMap((section) => {
    const element = section.querySelector(section.dataset.tag);
    const { width } = element.getBoundingClientRect();
    const room = section.getBoundingClientRect();
    const faults = [];
    if (section.scrollWidth > section.clientWidth) faults.push('is wider than the page');
    if (section.firstElementChild.matches('div:not([style])')) section.usualWidth = width;
    if (width < Math.min(section.usualWidth, 150) - 1) faults.push('is ' + width + ' px wide');
    for (const part of within(element)) {
      const box = part.getBoundingClientRect();
      const isControl = part.matches('button, a, input, select');
      if (box.width <= 1 || !(isControl || hasText(part))) continue;
      const name = part.ariaLabel ?? part.textContent.trim();
      if ((box.left < room.left - 1 || box.right > room.right + 1) && !scrolls(parentOf(part))) faults.push('cuts off ' + name);
      if (matchMedia('print').matches && getComputedStyle(part).color !== 'rgb(0, 0, 0)') faults.push('prints pale ' + name);
      if (matchMedia('(forced-colors)').matches && part.matches('button:not(th *, [role=tab])') && !within(part).some(hasEdge))
        faults.push('has no edge to ' + name);
    }
    return faults.map((fault) => section.dataset.tag + ' ' + fault);
  });
})()`;

test('every element holds in any parent and any conditions', async (t) => {
  const page = await visit(
    t,
    TAGS.map((tag) => `<section data-tag="${tag}"><div>${firstDemo(tag)}</div></section>`).join(''),
  );
  const moveInto = (parent) =>
    page.locator('body > section').evaluateAll((sections, markup) => {
      for (const section of sections) {
        const demo = (section.demo ??= [...section.firstElementChild.childNodes]);
        section.innerHTML = markup;
        [...section.querySelectorAll('*')].at(-1).append(...demo);
      }
    }, parent);

  for (const [condition, setting] of Object.entries(CONDITIONS)) {
    await t.test(condition, async () => {
      const { width = 320, dir = 'ltr', fontSize = '', media = 'screen', forcedColors = 'none' } = setting;
      await page.setViewportSize({ width, height: 640 });
      await page.emulateMedia({ media, forcedColors });
      await page.locator('html').evaluate(
        (root, [dir, fontSize]) => {
          root.dir = dir;
          root.style.fontSize = fontSize;
        },
        [dir, fontSize],
      );
      const faults = [];
      for (const [name, parent] of Object.entries(PARENTS)) {
        await moveInto(parent);
        faults.push(...(await page.evaluate(FAULTS)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
});

const card = (page, number) => page.getByRole('button', { name: new RegExp(`^Card ${number},`) });

test('a game that is moved into an iframe keeps its styles, and plays', async (t) => {
  const page = await visit(
    t,
    '<pairs-board seed="a"></pairs-board><iframe width="600" height="600"></iframe>',
  );
  await button(page, 'Start the game').waitFor();
  await page.evaluate(() => frames[0].document.body.append(document.querySelector('pairs-board')));
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'How to play' }).press('Enter');
  await frame.getByRole('button', { name: 'Close' }).press('Enter');
  await frame
    .locator('button:focus')
    .and(frame.getByRole('button', { name: 'How to play' }))
    .waitFor();
  await frame.getByRole('button', { name: 'Start the game' }).click();
  assert.ok((await card(frame, 1).boundingBox()).width > 100);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await frame.getByRole('button', { name: /^Card 2, (?!face down)/ }).waitFor();
});

test('counters go on after a page translator has replaced their text', async (t) => {
  const page = await visit(t, '<pairs-board seed="a"></pairs-board>');
  await button(page, 'Start the game').click();
  await page.locator('[part=counter] > *').evaluateAll((all) => {
    for (const text of all.flatMap((part) => [...part.childNodes].filter((node) => node instanceof Text)))
      text.replaceWith(
        Object.assign(document.createElement('font'), {
          textContent: text.data.replace('Attempts', 'Essais'),
        }),
      );
  });
  for (const number of [1, 2]) await card(page, number).press('Enter');
  await page.locator('[part=counter]', { hasText: /Essais\s*1/ }).waitFor();
});

test('the events of the elements inside a game stay there', async (t) => {
  const page = await visit(t, '<pairs-dialog open heading="Mine"><pairs-board></pairs-board></pairs-dialog>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['pairs-close', 'pairs-pick', 'pairs-move'])
      addEventListener(type, () => window.heard.push(type));
  });
  await button(page, 'How to play').press('Enter');
  await page
    .getByRole('dialog', { name: 'How to play' })
    .getByRole('button', { name: 'Close' })
    .press('Enter');
  await button(page, 'Start the game').press('Enter');
  await card(page, 1).press('Enter');
  assert.deepEqual(await page.evaluate('heard'), ['pairs-move']);
});
