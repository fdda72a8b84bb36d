import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { facesOf } from '../../components/rules/deck.js';
import { findDeckRules } from '../../components/rules/decks/games.js';
import { missesByEntry } from '../../components/rules/decks/misses.js';
import { advance } from '../../components/rules/game.js';
import { createRandom } from '../../components/rules/random.js';
import { readRecording } from '../../components/rules/recording.js';

const [pairs, matchUp] = ['pairs', 'match-up'].map(findDeckRules);
const upTo = (length) => [...Array(length).keys()];
const words = (entries, size = 2) =>
  upTo(entries).map((entry) => upTo(size).map((face) => `${size}.${entry}.${face}`));
const shapes = ({ levels }) => levels.map(({ cards, setSize }) => `${cards / setSize}×${setSize}`).join(' ');
const textsOf = (entry) => facesOf(entry).map(({ text }) => text);
const shown = (deck, cards) => cards.map(({ entry, face }) => textsOf(deck[entry])[face]);

const ARTICLES = upTo(18).map((noun) => [['der', 'die', 'das'][noun % 3], `noun ${noun}`]);
const CHAIN = upTo(12).map((number) => [`${number}`, `${number + 1}`]);

/** Plays a whole game by what the cards show, giving any answer that the deck has. Gives the entries that came up. */
function playByTheDeck(game, deck, seed, wanted) {
  const options = game.rules.readOptions(JSON.parse(JSON.stringify(game.options(deck, wanted))));
  const deal = game.deal(seed, options, deck);
  const random = createRandom(seed);
  let state = game.rules.start(seed, options);
  const play = (type, value) => (state = advance(game.rules, state, { t: 0, type, value }));
  while (game.rules.phase(state) !== 'over') {
    if (game.rules.phase(state) === 'level-clear') play('next');
    const { matched, setSize } = state.table;
    const texts = shown(deck, deal[game.level(state)]);
    const answers = deck.map(textsOf).flatMap((faces) => {
      const down = random.shuffle(upTo(texts.length).filter((card) => !matched.includes(card)));
      const take = (text) => {
        const place = down.findIndex((card) => texts[card] === text);
        return place < 0 ? [] : down.splice(place, 1);
      };
      const needed = faces.length === 1 && setSize === 2 ? [...faces, ...faces] : faces;
      const cards = needed.flatMap(take);
      return needed.length === setSize && cards.length === setSize ? [cards] : [];
    });
    for (const card of random.shuffle(random.pick(answers))) play('flip', card);
    assert.equal(state.table.misses, 0);
  }
  return new Set(deal.flat().map(({ entry }) => entry));
}

test('a deck’s levels follow from its entries', () => {
  for (const [deck, expected, levels] of [
    [words(2), '2×2'],
    [words(8), '8×2'],
    [words(17), '6×2 6×2 5×2'],
    [words(7, 3), '4×3 3×3'],
    [[...words(2, 4), ...words(3, 3), 'lone', ...words(2)], '3×2 3×3 2×4'],
    [
      [
        ['big', 'grand'],
        ['tall', 'grand'],
      ],
      '2×2',
    ],
    [ARTICLES, '6×2 6×2 6×2'],
    [CHAIN, '4×2 4×2 4×2'],
    [words(7, 3), '2×3 3×3', [6, { cards: 9 }]],
  ])
    assert.equal(shapes(pairs.options(deck, { levels })), expected);
  assert.match(pairs.options(words(3), { levels: { cards: 6, setSize: 3 } }), /needs 2 entries of 3 faces/);
  assert.deepEqual(matchUp.options([...words(2), ...words(9, 3)]).layout, { cards: 12, setSize: 3 });
});

test('a deck of lone faces has the options and the deal that it was released with', () => {
  const deck = [...'abcdefghijklmnop'];
  const options = pairs.options(deck);
  assert.equal(JSON.stringify(options), '{"levels":[{"cards":24,"setSize":2}],"deckSize":16}');
  assert.deepEqual(
    pairs.deal('s', options, deck)[0].map(({ entry }) => entry),
    pairs.rules.start('s', options).table.cards,
  );
});

test('in any deck every entry comes up, and no right answer is a miss', () => {
  const decks = fc
    .tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 9 }))
    .chain(([common, rare]) => {
      const face = fc.oneof(fc.nat(common).map(String), { arbitrary: fc.uuid(), weight: rare });
      const entry = fc
        .constantFrom(1, 2, 2, 2, 2, 3, 3, 4)
        .chain((size) => fc.array(face, { minLength: size, maxLength: size }));
      return fc.array(entry, { minLength: 2, maxLength: 40, size: 'max' });
    });
  const holds = (deck, seed) => {
    fc.pre(deck.some(({ length }) => length > 1));
    assert.equal(playByTheDeck(pairs, deck, seed).size, deck.length);
    playByTheDeck(matchUp, deck, seed, { difficulty: 'hard' });
  };
  fc.assert(fc.property(decks, fc.string(), holds), {
    seed: 1,
    numRuns: 200,
    examples: [
      [ARTICLES, 'a'],
      [CHAIN, 'b'],
    ],
  });
});

test('a designer’s levels repeat no entry until all have come up, and other games begin with others', () => {
  assert.equal(playByTheDeck(pairs, words(12), 's', { levels: [6, 8, 10] }).size, 12);
  for (const deck of [words(20), ARTICLES, CHAIN]) {
    const seen = upTo(60).flatMap((seed) => [...playByTheDeck(matchUp, deck, `${seed}`)]);
    assert.equal(new Set(seen).size, deck.length);
  }
});

test('the deal of a deck is pinned', () => {
  const deck = [...words(3, 3), ...ARTICLES.slice(0, 5), ...words(4)];
  const [first] = pairs.deal('pinned', pairs.options(deck), deck);
  assert.equal(shown(deck, first).join(), '2.3.0,die,2.2.1,2.0.0,2.3.1,der,2.0.1,2.2.0,noun 4,noun 3');
});

test('options that a deck cannot fill give no deal', () => {
  for (const options of [
    { levels: [{ cards: 8, setSize: 2 }] },
    pairs.options(ARTICLES),
    pairs.options([...'abc']),
  ])
    assert.equal(pairs.deal('s', options, words(3)), undefined);
});

test('a common face does not excuse a wrong answer, and misses are counted by entry', () => {
  const deck = [
    ['big', 'grand'],
    ['tall', 'grand'],
    ['dog', 'chien'],
    ['cat', 'chat'],
  ];
  for (const game of [pairs, matchUp]) {
    const options = game.options(deck);
    const texts = shown(deck, game.deal('s', options, deck)[0]);
    const turned = [
      ...['big', 'tall', 'dog', 'grand', 'chien', 'tall', 'dog', 'big', 'grand'].map((text) =>
        texts.indexOf(text),
      ),
      texts.lastIndexOf('grand'),
    ];
    const moves = turned.map((value) => ({ t: 0, type: 'flip', value }));
    assert.deepEqual(missesByEntry(game, { seed: 's', options, moves }, deck), [
      { entry: 2, misses: 3 },
      { entry: 0, misses: 2 },
      { entry: 1, misses: 2 },
    ]);
    assert.equal(game.rules.isRanked(options), false);
  }
});

test('a recording keeps its deck', () => {
  const deck = words(2);
  const recording = {
    version: 1,
    game: 'pairs',
    rules: 1,
    options: pairs.options(deck),
    seed: 's',
    moves: [],
    deck,
  };
  assert.deepEqual(readRecording(pairs.rules, recording).deck, deck);
  assert.equal(readRecording(pairs.rules, { ...recording, deck: [1] }), 'Its deck is damaged.');
});
