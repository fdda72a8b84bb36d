import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import postcss from 'postcss';
import { readThemes, readTokens } from '../../components/build/tokens.js';
import { brandCss, parseBrand, readBrand } from '../../components/rules/brand.js';

const FILE = readFileSync('test/fixtures/brands/version-1.json', 'utf8');
const brand = (more) => ({ format: 'pairs-brand', version: 1, ...more });
const withToken = (name, value) => brand({ tokens: { [name]: value } });
const picture = (type, text) => `data:image/${type};base64,${Buffer.from(text, 'latin1').toString('base64')}`;
const svg = (inside) => picture('svg+xml', `<svg xmlns="http://www.w3.org/2000/svg">${inside}</svg>`);

test('a version 1 brand file opens whole, and becomes one rule', () => {
  const read = parseBrand(`\ufeff${FILE}`);
  assert.deepEqual(read, JSON.parse(FILE));
  assert.equal(
    brandCss(read, { logo: '/a/logo.svg' }),
    ':root{--pairs-color-brand:#2f5d46;--pairs-color-accent:#a8431f;--pairs-color-surface:#faf3e3;' +
      '--pairs-color-text:#33261a;--pairs-font-body:"Georgia", serif;--pairs-font-display:"Georgia", serif;' +
      '--pairs-radius-s:0px;--pairs-radius-m:0px;--pairs-radius-l:0px;--pairs-image-logo:url("/a/logo.svg")}',
  );
  assert.ok(brandCss(read).includes(`--pairs-image-card-back:url("${read.cardBack}")`));
  assert.equal(brandCss(readBrand(brand())), ':root{}');
});

test('a brand may have any value of a theme, and what designers write', () => {
  const values = [
    ...[readTokens(), ...readThemes().values()].flat().map(({ name, value }) => [name, value]),
    ...['Ivory', '#FFF', 'rgba(1, 2, 3, .5)', 'hsl(20deg 50% 40% / 80%)', 'oklch(0.7 0.1 200)'].map(
      (each) => ['--pairs-color-brand', each],
    ),
    ['--pairs-font-body', `"Source Serif 4", 游明朝, 'PT Serif',serif`],
    ['--pairs-shadow-raised', 'none'],
  ];
  for (const [name, value] of values) assert.ok(brandCss(readBrand(withToken(name, value))).includes(name));
  const exported = '<?xml version="1.0"?>\n<!-- Made by hand -->\n<svg\nxmlns="http://www.w3.org/2000/svg"/>';
  assert.ok(readBrand(brand({ logo: picture('svg+xml', exported) })).logo);
});

test('a fault is refused with its key', () => {
  const tokens = [
    ['--pairs-color-brand', 'red; background: url(//example.com)', 'color'],
    ['--pairs-color-brand', '12px', 'color'],
    ['--pairs-color-brand', 'creem', 'color'],
    ['--pairs-color-brand', 'var(--x)', 'color'],
    ['--pairs-radius-m', 12, 'dimension'],
    ['--pairs-radius-m', '99999px', 'dimension'],
    ['--pairs-font-body', 'a"}</style>', 'fontFamily'],
    ['--pairs-font-body', 'a'.repeat(201), 'fontFamily'],
    ['--pairs-colour-brand', 'red', 'unknown'],
    ['--pairs-image-logo', 'url(/x)', 'unknown'],
    ['constructor', 'red', 'unknown'],
  ];
  for (const [key, value, fault] of tokens)
    assert.throws(() => readBrand(withToken(key, value)), { key, fault });
  const keys = [
    ['format', 'pairs-deck', 'format'],
    ['version', 2, 'version'],
    ['css', 'a{}', 'unknown'],
    ['name', 'a\nb', 'name'],
    ['name', 'a'.repeat(61), 'name'],
    ['tokens', [], 'tokens'],
    ['logo', 'https://example.com/logo.png', 'picture'],
    ['logo', picture('png', '<html>'), 'picture'],
    ['logo', picture('svg+xml', '<html><svg xmlns="http://www.w3.org/2000/svg"/></html>'), 'picture'],
    ['logo', svg('<script>alert(1)</script>'), 'picture'],
    ['cardBack', svg('<g onload="alert(1)"/>'), 'picture'],
    ['cardBack', svg(' '.repeat(256 * 1024)), 'size'],
  ];
  for (const [key, value, fault] of keys)
    assert.throws(() => readBrand(brand({ [key]: value })), { key, fault });
  for (const text of ['', '{', 'null', '[]']) assert.throws(() => parseBrand(text), { key: 'format' });
});

test('no value escapes its declaration, even in a brand that was never read', () => {
  const tokens = [...new Map(readTokens().map((token) => [token.type, token])).values()];
  const piece = fc.constantFrom(...';{}()"\'\\\n\0<>,!@ a1', '/*', '</style>', 'url(', 'var(--x)', 'red');
  const hostile = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.constantFrom(...tokens), hostile, fc.nat(40), ({ name, value }, extra, at) => {
      const text = value.slice(0, at) + extra + value.slice(at);
      const css = brandCss(brand({ tokens: { [name]: text, [name + extra]: text }, logo: `/a${extra}` }));
      const [rule, ...others] = postcss.parse(css).nodes;
      assert.deepEqual(others, []);
      for (const { prop, value } of rule.nodes) {
        assert.ok([name, '--pairs-image-logo'].includes(prop));
        assert.doesNotMatch(value, prop === name ? /[<>;{}\\!@\n]|\/\*|url\(|var\(/ : /[<>;{}\\\n]/);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
