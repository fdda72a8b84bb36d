import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faceSvg } from '../../components/rules/faces/art.js';
import { ACCESSORIES, COLOURS, EYES, faceCode, MOUTHS, readFace } from '../../components/rules/faces/face.js';

const faces = COLOURS.flatMap((colour) =>
  EYES.flatMap((eyes) =>
    MOUTHS.flatMap((mouth) => [
      { colour, eyes, mouth },
      ...ACCESSORIES.map((accessory) => ({ colour, eyes, mouth, accessory })),
    ]),
  ),
);

test('every face has a code that reads back, and a picture of its own', () => {
  for (const face of faces) assert.deepEqual(readFace(faceCode(face)), face);
  assert.equal(new Set(faces.map(faceSvg)).size, 8 * 8 * 8 * 8);
});

test('a code is made of part names', () => {
  assert.deepEqual(readFace('v1-teal-happy-tongue-cap'), {
    colour: 'teal',
    eyes: 'happy',
    mouth: 'tongue',
    accessory: 'cap',
  });
});

test('anything else is no face', () => {
  for (const code of [
    '',
    'v2-teal-happy-grin',
    'v1-teal-happy',
    'v1-teal-happy-grin-',
    'v1-teal-happy-grin-cap-x',
    'v1-0-1-2',
  ]) {
    assert.equal(readFace(code), undefined, code);
  }
});
