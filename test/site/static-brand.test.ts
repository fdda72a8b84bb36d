import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { loadStaticBrand } from '../../site/build/brand.js';
import { TEA_ROOM_FILE } from '../support/brands.js';

test('the static build has a PNG in place of an SVG logo, which its host could not sandbox', async () => {
  const { icon, css, files } = await loadStaticBrand(TEA_ROOM_FILE);
  assert.match(icon, /\/logo\.png$/);
  assert.doesNotMatch(css, /svg/);
  const { format, width } = await sharp(files.get(icon).content).metadata();
  assert.deepEqual([format, width], ['png', 768]);
});
