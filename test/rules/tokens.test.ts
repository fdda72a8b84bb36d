import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readTokenFile, readTokens } from '../../components/build/tokens.js';

const read = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file) && !/^dist|^build|generated/.test(file))
    .map((file) => [`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8')]);

const tokens = readTokens();
const names = tokens.map(({ name }) => name);
const used = (files) => new Set(files.flatMap(([, text]) => text.match(/--pairs-[\w-]+\w(?![\w$-])/g) ?? []));
const pageTokens = readTokenFile('site/styles/tokens.json');
const elementStyles = read('components', /styles\.ts$/);

test('every token that is used is defined', () => {
  const files = [...read('components', /\.(ts|css|html)$/), ...read('site', /\.(ts|css|njk)$/)];
  const overridden = readdirSync('components/styles/themes').flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(`components/styles/themes/${file}`, 'utf8')).color).flatMap((key) =>
      key === '$type' ? [] : `--pairs-color-${key}`,
    ),
  );
  assert.deepEqual(
    [...used(files), ...overridden].filter(
      (name) =>
        !names.includes(name) &&
        !name.startsWith('--pairs-image-') &&
        !pageTokens.some((token) => token.name === name),
    ),
    [],
  );
});

test('every token is used by an element, and described', () => {
  const inUse = used(elementStyles);
  assert.deepEqual(
    tokens.filter(({ name, description }) => !inUse.has(name) || !description),
    [],
  );
});

test('a token follows only from tokens that exist', () => {
  const named = tokens.flatMap(({ follows }) => follows?.match(/--pairs-[\w-]+/g) ?? []);
  assert.deepEqual(
    named.filter((name) => !names.includes(name)),
    [],
  );
});

test('every colour follows the brand, but for those that the rules name', () => {
  assert.deepEqual(
    tokens
      .filter(({ type, follows }) => /color|shadow/.test(type) && !follows)
      .map(({ name }) => name.replace('--pairs-', '')),
    [
      ...['surface', 'text', 'brand', 'accent'].map((name) => `color-${name}`),
      ...['green', 'red', 'yellow', 'blue'].map((name) => `simon-${name}`),
      ...['red', 'blue', 'yellow', 'green', 'warm', 'cool', 'pastel'].map((name) => `chameleon-${name}`),
    ],
  );
});

/** What is on the cards is how a player tells them apart: the faces of Pairs, and the creatures of Match-up. */
const FACES = /^components\/(rules\/faces\/|games\/match-up\/art\/pixels\.ts)/;
const COLOUR =
  /#[\da-f]{3,8}\b(?! *[{:])|\b(rgb|hsl|hwb|(ok)?l(ab|ch))a?\((?!from)|\b(fill|stroke|color)="(?!none|currentColor)[a-z]+"/g;
const IN_STYLES =
  /(?<=[:,] )(white|black|red|blue|green|grey|gray|gold)\b(?!-)|font-family: (?!var|inherit)|\b[1-9]\d*m?s\b/g;

const literals = (files, pattern) =>
  files.flatMap(
    ([file, text]) =>
      text
        .replace(/\/\*[^]*?\*\//g, '')
        .match(pattern)
        ?.map((literal) => `${file}: ${literal}`) ?? [],
  );

test('no colour is written outside the tokens, in styles or in art', () => {
  const sources = read('components', /\.(ts|css)$/).filter(([file]) => !FACES.test(file));
  assert.deepEqual(literals(sources, COLOUR), []);
});

test('styles name no colour, font or duration of their own', () => {
  assert.deepEqual(literals(elementStyles, IN_STYLES), []);
});

test("the site's pages have no colour, font or corner that a brand cannot replace", () => {
  // What a token falls back on is replaced, and a QR code is black on white.
  const sheets = read('site', /\.css$/).map(([file, text]) => [
    file,
    text.replace(/var\(--pairs-[\w-]+, (?:[^()]|\([^()]*\))+\)|#qr \{[^}]*\}/g, 'var()'),
  ]);
  const named = /(?<=[:,] )(white|black|red|blue|green|grey|gray|gold)\b(?!-)/g;
  const fonts = /font(-family)?: (?![^;]*(var\(|inherit|monospace))[^;]*/g;
  const corners = /radius:[^;]*\d(px|r?em|%)[^;]*/g;
  for (const pattern of [COLOUR, named, fonts, corners]) assert.deepEqual(literals(sheets, pattern), []);
  assert.ok(pageTokens.every(({ follows }) => follows));
});

test("no page takes a colour for one that is dark or bright, which a brand's need not be", () => {
  const misuse =
    /(background|text-shadow):[^;]*--pairs-color-outline\)| color: var\(--pairs-color-(best|brand|card|focus)\)/g;
  assert.deepEqual(literals(read('site', /\.css$/), misuse), []);
});
