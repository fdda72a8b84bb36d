import assert from 'node:assert/strict';
import sharp from 'sharp';
import { findRules } from '../../components/rules/registry.js';
import { serveFiles } from '../support/file-server.js';
import { button, openPage, sharedText } from './support.js';

export const listBox = (page) => page.locator('[name=list]');
export const cell = (page, name) => page.getByRole('textbox', { name, exact: true });

export const chooseFile = (page, name, content) =>
  page.locator('[name=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Waits until the page's game has this deck. The addresses of its media are left out. */
export async function expectDeck(page, deck, tag = 'pairs-board') {
  const has = ([selector, wanted]) => {
    window.seen = JSON.stringify(document.querySelector(selector)?.deck, (key, value) =>
      ['image', 'audio'].includes(key) ? '' : value,
    );
    return window.seen === wanted;
  };
  await page.waitForFunction(has, [tag, JSON.stringify(deck)]).catch(async () => {
    assert.deepEqual(JSON.parse((await page.evaluate('seen')) ?? 'null'), deck);
  });
}

/** Starts the page's game of Pairs, turns a card, and gives what it shows. */
export async function turnACard(page) {
  await button(page, 'Start the game').click();
  await button(page, 'Card 1, face down').click();
  const turned = page.getByRole('button', { name: /^Card 1, (?!face down)/ });
  return /Card 1, (.*?)"/.exec(await turned.ariaSnapshot())[1];
}

/** Clears the page's game, which has one level, with no miss. Gives what its cards showed. */
export async function clearTable(page) {
  const cards = page.locator('pairs-card');
  await page.locator('.game').evaluate((game) => {
    game.addEventListener('pairs-move', ({ detail }) => (window.recording = detail));
  });
  await cards.first().click();
  const { game, seed, options, deck } = await page.evaluate('recording');
  const [dealt] = findRules(game, 1).deal(seed, options, deck);
  const firstOf = (card) => dealt.findIndex(({ entry }) => entry === dealt[card].entry);
  for (const card of [...dealt.keys()].sort((one, other) => firstOf(one) - firstOf(other)).slice(1))
    await cards.nth(card).click();
  return dealt.map(({ entry, face }) => deck[entry][face]);
}

/** Drops a file from the desktop on to a part of the page. */
export async function dropFile(target, { name, mimeType, buffer }) {
  const dataTransfer = await target.page().evaluateHandle(
    ([bytes, name, type]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return carried;
    },
    [[...buffer], name, mimeType],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** The size of each picture and the length of each sound of the page's deck, as the page can load them. */
export const loadedMedia = (page) =>
  page.locator('pairs-board').evaluate(({ deck }) =>
    Promise.all(
      deck
        .flatMap((entry) => entry.faces ?? entry)
        .filter(({ image, audio }) => image ?? audio)
        .map(
          ({ image, audio }) =>
            new Promise((resolve, reject) => {
              const medium = image ? new Image() : new Audio();
              medium.onload = () => resolve([medium.naturalWidth, medium.naturalHeight]);
              medium.onloadedmetadata = () => resolve(medium.duration);
              medium.onerror = () => reject(new Error(`${medium.src} does not load.`));
              medium.src = image ?? audio;
            }),
        ),
    ),
  );

/** Pastes the maker's snippet into a page of another origin, which does not say that it is UTF-8. */
export async function pasteSnippet(test, maker) {
  const snippet = await sharedText(maker, 'Script tag');
  const url = await serveFiles(
    test,
    () => `<!doctype html><meta charset="windows-1252"><title>Blog</title>${snippet}`,
  );
  const page = await openPage(test, url, { otherOrigins: [new URL(maker.url()).origin] });
  await page.goto('/');
  return page;
}

/** As from a phone held upright: stored on its side, with the photographer's name. */
export async function photograph(name) {
  const buffer = await sharp({ create: { width: 3200, height: 2400, channels: 3, background: 'teal' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Ada Lovelace' } })
    .jpeg()
    .toBuffer();
  return { name, mimeType: 'image/jpeg', buffer };
}

/** Half a second of silence. */
export function sound(name) {
  const samples = 4000;
  const buffer = Buffer.alloc(44 + samples, 128);
  buffer.write('RIFF....WAVEfmt ');
  buffer.write('data', 36);
  // The sizes, and then PCM in one channel, at 8,000 bytes a second.
  const fields = { 4: 36 + samples, 16: 16, 40: samples, 20: 0x1_0001, 24: 8000, 28: 8000, 32: 0x8_0001 };
  for (const [offset, value] of Object.entries(fields)) buffer.writeUInt32LE(value, Number(offset));
  return { name, mimeType: 'audio/wav', buffer };
}
