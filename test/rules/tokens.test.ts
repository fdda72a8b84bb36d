import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readThemes, readTokens } from '../../components/build/tokens.js';

const read = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file) && !/^dist|^build|generated/.test(file))
    .map((file) => [`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8')]);

const tokens = readTokens();
const names = tokens.map(({ name }) => name);
const used = (files) => new Set(files.flatMap(([, text]) => text.match(/--pairs-[\w-]+\w/g) ?? []));
const elementStyles = read('components', /styles\.ts$/);

test('every token that is used is defined', () => {
  const files = [...read('components', /\.(ts|css|html)$/), ...read('site', /\.(ts|css|njk)$/)];
  const overridden = readdirSync('components/styles/themes').flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(`components/styles/themes/${file}`, 'utf8')).color).flatMap((key) =>
      key === '$type' ? [] : `--pairs-color-${key}`,
    ),
  );
  assert.deepEqual(
    [...used(files), ...overridden].filter((name) => !names.includes(name)),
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

test('styles have no colour, font or duration of their own', () => {
  const LITERAL =
    /#[\da-f]{3,8}\b(?! *[{,:])|\b(rgb|hsl|oklch)a?\((?!from)|(?<=[:,] )(white|black|red|blue|grey|gold)\b(?!-)|font-family: (?!var|inherit)|\b[1-9]\d*m?s\b/g;
  const found = elementStyles.flatMap(
    ([file, text]) =>
      text
        .replace(/\/\*[^]*?\*\//g, '')
        .match(LITERAL)
        ?.map((literal) => `${file}: ${literal}`) ?? [],
  );
  assert.deepEqual(found, []);
});

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

const core = (name) => `--pairs-color-${name}`;
const TEXT_AND_GROUND = [
  ...names.filter((name) => name.includes('-on-')).map((name) => [name, name.replace('-on-', '-')]),
  ...names
    .filter((name) => name.startsWith(core('text')))
    .flatMap((text) => ['surface', 'surface-raised'].map((ground) => [text, core(ground)])),
  ...['card-matched', 'card-missed'].map((ground) => [core('on-card'), core(ground)]),
];

for (const [theme, overrides] of readThemes()) {
  test(`text has AA contrast in the ${theme} theme`, () => {
    const values = new Map([...tokens, ...overrides].map(({ name, value }) => [name, value]));
    const contrast = (pair) => {
      const [dark, light] = pair.map((name) => luminance(values.get(name))).sort((a, b) => a - b);
      return (light + 0.05) / (dark + 0.05);
    };
    assert.deepEqual(
      TEXT_AND_GROUND.filter((pair) => !(contrast(pair) >= 4.5)),
      [],
    );
  });
}
