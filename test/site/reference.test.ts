import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { describeElements } from '../../components/build/manifest.js';
import { DRAWINGS } from '../../components/elements/pairs-icon/drawings.js';
import { DECK_ENGLISH } from '../../components/kit/deck-play/phrases.js';
import { elementPage } from '../../site/build/reference/elements.js';
import { readGuides } from '../../site/build/reference/guides.js';
import { searchEntries } from '../../site/build/reference/search.js';
import { tokensPage } from '../../site/build/reference/tokens.js';
import { indexEntries } from '../../site/pages/reference/search-index.js';

const [guides, elements] = [readGuides(), describeElements().map(elementPage)];
const pages = [...guides, tokensPage(), ...elements];
const search = indexEntries(searchEntries(pages));
const sectionOf = (url, id) => pages.find((page) => page.url === url).sections.find((each) => each.id === id);

test("the search knows designers' words, and has the answer in its first three results", () => {
  const wanted = {
    'guides/languages/': ['French', 'Japanese', 'español', 'i18n', 'translations', 'RTL'],
    radius: ['border radius', 'rounded corners', 'how do I make the corners square'],
    '#dark-mode': ['dark mode', 'night mode', 'prefers-color-scheme'],
    '#analytics': ['analytics', 'Google Tag Manager', 'tracking'],
    'pairs-field/': ['checkbox', 'checkboxes', 'radio', 'form validation'],
    'other-frameworks/': ['Astro', 'Angular', 'Hugo'],
    '#events-pairs-over': ['score event', 'finish callback'],
    font: ['typeface', 'change the font'],
    'color-surface': ['background color'],
    space: ['padding'],
    'pairs-dialog/': ['modal', 'popup'],
    'guides/react/': ['Next.js'],
    'guides/rooms/': ['multiplayer'],
    'guides/kit/#rules': ['readOptions'],
  };
  const missed = Object.entries(wanted).flatMap(([address, queries]) =>
    queries.flatMap((query) => {
      const best = search(query)
        .slice(0, 3)
        .map(({ url }) => url);
      return best.some((url) => url.includes(address)) ? [] : `${query}: ${best.join(' ')}`;
    }),
  );
  assert.deepEqual(missed, []);
});

test('a name is found before all that mentions it', () => {
  for (const [query, address] of [
    ['board attributes', 'pairs-board/#attributes'],
    ['<pairs-card>', 'pairs-card/'],
    ['set-size', 'pairs-board/#attributes-set-size'],
    ['hydrat react', 'guides/react/#with-server-rendering'],
    ['svelt', 'guides/svelte/'],
    ['dialog', 'pairs-dialog/'],
    ['--pairs-radius-l', 'tokens/#--pairs-radius-l'],
  ])
    assert.equal(search(query)[0].url, `/elements/${address}`);
});

test('every link in a guide to the reference leads to a page, and to a heading that it has', () => {
  const htmlOf = ({ introduction = [], sections }) =>
    [...introduction, ...sections.flatMap(({ blocks = [] }) => blocks)].map(({ html }) => html).join();
  const addresses = pages.flatMap((page) => [
    page.url,
    ...page.sections
      .flatMap((section) => [section, ...(section.rows ?? [])])
      .map(({ id }) => `${page.url}#${id}`),
    ...Array.from(htmlOf(page).matchAll(/ id="([^"]+)"/g), ([, id]) => `${page.url}#${id}`),
  ]);
  const links = guides.flatMap((guide) =>
    Array.from(htmlOf(guide).matchAll(/href="(#|\/elements\/|(?!\/|http))([^"]*)"/g), ([, start, rest]) =>
      start === '#' ? `${guide.url}#${rest}` : start + rest,
    ),
  );
  assert.ok(links.includes('/elements/guides/kit/#checkgame'));
  assert.deepEqual(
    links.filter((link) => !addresses.includes(link)),
    [],
  );
});

test('the kit describes every member of the rules, and of what they take and give', () => {
  const source = readFileSync('components/rules/game.ts', 'utf8');
  const { text } = sectionOf('/elements/guides/kit/', 'rules');
  for (const name of ['Rules', 'Move', 'Board', 'Outcome', 'Recording']) {
    const [body] = source.match(new RegExp(`export interface ${name}\\b[^]*?\\n}`));
    for (const [, member] of body.matchAll(/^ {2}(?:readonly )?(\w+)/gm))
      assert.match(text, new RegExp(`\`${member}[\`(]`), `${name}.${member}`);
  }
});

test("the wording of a game that takes a deck has the deck's phrases", () => {
  for (const tag of ['pairs-board', 'match-up-game']) {
    const listed = sectionOf(`/elements/${tag}/`, 'wording').rows.map(({ title }) => title);
    for (const key of ['start', ...Object.keys(DECK_ENGLISH)])
      assert.ok(listed.includes(key), `${tag} ${key}`);
  }
});

test('every icon is listed and shown', () => {
  const { text } = sectionOf('/elements/pairs-icon/', 'attributes').rows.find(
    ({ title }) => title === 'name',
  );
  const { code } = sectionOf('/elements/pairs-icon/', 'example-every-icon');
  for (const name of Object.keys(DRAWINGS))
    assert.ok(text.includes(`\`${name}\``) && code.includes(`name="${name}"`), name);
});
