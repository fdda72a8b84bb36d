import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readThemes } from '../../components/build/tokens.js';
import { createRandom } from '../../components/rules/random.js';
import { brandColours } from '../../site/pages/reference/brand-colours.js';
import { colourToken, contrast, contrastWarnings } from '../../site/pages/reference/contrast.js';

const random = createRandom('brand colours');
const anyColour = () =>
  `#${random
    .below(2 ** 24)
    .toString(16)
    .padStart(6, '0')}`;
const COLOURS = [
  '#6b1f2a',
  '#000000',
  '#ffffff',
  '#777777',
  '#ffff00',
  ...Array.from({ length: 25 }, anyColour),
];

function branded(tokens, brand, edits = {}) {
  const theme = new Map([
    ...tokens.filter(({ type }) => type === 'color').map(({ name, value }) => [name, value]),
    ...Object.entries({ brand, ...edits }).map(([name, value]) => [colourToken(name), value]),
  ]);
  return new Map([...theme, ...Object.entries(brandColours(theme, Object.keys(edits).map(colourToken)))]);
}
const ratio = (colours, ...names) => contrast(...names.map((name) => colours.get(colourToken(name))));

for (const [theme, tokens] of readThemes()) {
  test(`from any brand colour the main button leads in the ${theme} theme, and all text is readable`, () => {
    for (const brand of COLOURS) {
      const colours = branded(tokens, brand);
      assert.ok(ratio(colours, 'accent', 'surface') >= 3, brand);
      assert.ok(ratio(colours, 'accent', 'surface-raised') >= 3, brand);
      assert.ok(ratio(colours, 'on-accent', 'accent') >= 4.5, brand);
      assert.equal(colours.get(colourToken('brand')), brand);
      assert.deepEqual(contrastWarnings(colours), [], brand);
    }
  });
}

test('the main button suits the surfaces that the designer chose, and is the brand colour where that stands out', () => {
  const cream = { surface: '#faf3e3', 'surface-raised': '#eae3d3', text: '#33261a' };
  const tokens = readThemes().get('default');
  assert.equal(branded(tokens, '#6b1f2a', cream).get(colourToken('accent')), '#6b1f2a');
  for (const brand of COLOURS) {
    const colours = branded(tokens, brand, cream);
    assert.equal(colours.get(colourToken('surface')), cream.surface);
    assert.deepEqual(contrastWarnings(colours), [], brand);
  }
});

test('a main button that the designer made too faint is warned of', () => {
  const warnings = contrastWarnings(branded(readThemes().get('default'), '#6b1f2a', { accent: '#6b1f2a' }));
  assert.deepEqual(new Set(warnings.map(({ text }) => text)), new Set([colourToken('accent')]));
});
