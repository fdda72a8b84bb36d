import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Deck, type DeckProblem, mapMedia, mediaOf, readDeck } from '../../components/rules/deck.js';

const EVERY_SHAPE: Deck = [
  '🍎',
  { image: 'sun.png', description: 'the sun' },
  ['go', 'went', 'gone'],
  [
    { audio: 'ko.mp3', description: 'Listen' },
    { text: 'こ', lang: 'ja' },
  ],
  { faces: ['chien', { image: 'sun.png', description: 'dog' }], note: 'Le chien.' },
];

test('a deck is read as it was given, less what a deck has no use for', () => {
  assert.deepEqual(readDeck(EVERY_SHAPE), { deck: EVERY_SHAPE });
  assert.deepEqual(
    readDeck([
      { text: 'a', image: '', id: 1 },
      { faces: ['b'], note: ' ', id: 2 },
    ]).deck,
    [{ text: 'a' }, { faces: ['b'] }],
  );
});

test('a problem names its cause, its entry and its face', () => {
  const long = 'x'.repeat(501);
  const faultyEntries: [unknown, DeckProblem][] = [
    [null, { code: 'empty-face', face: 1 }],
    [['b', ' '], { code: 'empty-face', face: 2 }],
    [['b', ['c', 'd']], { code: 'empty-face', face: 2 }],
    [['b'], { code: 'too-few-faces', limit: 2 }],
    [[...'bcdef'], { code: 'too-many-faces', limit: 4 }],
    [{ audio: 'b.mp3' }, { code: 'no-description', face: 1 }],
    [
      { text: 'b', lang: 'in French' },
      { code: 'bad-lang', face: 1 },
    ],
    [{ faces: ['b', 'c'], note: 1 }, { code: 'bad-note' }],
    [long, { code: 'text-too-long', face: 1, limit: 200 }],
    [
      { text: 'b', description: long },
      { code: 'description-too-long', face: 1, limit: 200 },
    ],
    [
      { faces: ['b', 'c'], note: long },
      { code: 'note-too-long', limit: 500 },
    ],
    ['a', { code: 'repeated-face' }],
  ];
  for (const [entry, problem] of faultyEntries)
    assert.deepEqual(readDeck(['a', entry]).problem, { ...problem, entry: 2 });
  assert.deepEqual(readDeck('a').problem, { code: 'not-a-list' });
  assert.deepEqual(readDeck(['a']).problem, { code: 'too-few-entries', limit: 2 });
  assert.deepEqual(readDeck(Array(1001)).problem, { code: 'too-many-entries', limit: 1000 });
});

test('a deck’s media can be listed and moved', () => {
  const moved = mapMedia(EVERY_SHAPE, (address, kind) => `/${kind}/${address}`);
  assert.deepEqual(mediaOf(moved), ['/image/sun.png', '/audio/ko.mp3']);
  assert.deepEqual(
    mapMedia(EVERY_SHAPE, (address) => address),
    EVERY_SHAPE,
  );
});
