import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { facesOf } from '../../components/rules/deck.js';
import { missedEntries } from '../../components/rules/missed.js';
import { findRules } from '../../components/rules/registry.js';
import { advance } from '../../components/rules/game.js';
import { turnCard } from '../../components/rules/matching.js';
import { createRandom } from '../../components/rules/random.js';
import { readRecording } from '../../components/rules/recording.js';
import { playCards } from '../support/card-players.js';

const [pairs, matchUp] = ['pairs', 'match-up'].map((game) => findRules(game, 1));
const optionsFor = (rules, deck, wanted = {}) => rules.fitOptions(wanted, deck);
const upTo = (length) => [...Array(length).keys()];
const words = (entries, size = 2) =>
  upTo(entries).map((entry) => upTo(size).map((face) => `${size}.${entry}.${face}`));
const shapes = ({ levels }) => levels.map(({ cards, setSize }) => `${cards / setSize}×${setSize}`).join(' ');
const textsOf = (entry) => facesOf(entry).map(({ text }) => text);
const shown = (deck, cards) => cards.map(({ entry, face }) => textsOf(deck[entry])[face]);

const ARTICLES = upTo(18).map((noun) => [['der', 'die', 'das'][noun % 3], `noun ${noun}`]);
const CHAIN = upTo(12).map((number) => [`${number}`, `${number + 1}`]);
const VERBS = [
  ['lie', 'lay', 'lain'],
  ['lay', 'laid', 'laid'],
  ['lie', 'lied', 'lied'],
];

/** No two cards of a table that an entry has together may be a miss. */
function expectRightStarts(deck, texts, table) {
  const turn = (before, value) => turnCard(before, { t: 0, type: 'flip', value });
  for (const [one, first] of texts.entries())
    for (const [other, second] of texts.entries()) {
      if (one === other || !turn(turn(table, one), other).misses) continue;
      const hasBoth = (faces) =>
        faces.includes(first) && faces.toSpliced(faces.indexOf(first), 1).includes(second);
      assert.ok(!deck.map(textsOf).some(hasBoth), `${first}, then ${second}`);
    }
}

/** Plays a whole game by what the cards show, giving any answer that the deck has. Gives the entries that came up. */
function playByTheDeck(game, deck, seed, wanted) {
  const options = game.readOptions(JSON.parse(JSON.stringify(optionsFor(game, deck, wanted))));
  const deal = game.deal(seed, options, deck);
  const random = createRandom(seed);
  let state = game.start(seed, options);
  const play = (type, value) => (state = advance(game, state, { t: 0, type, value }));
  while (game.phase(state) !== 'over') {
    if (game.phase(state) === 'level-clear') play('next');
    const { matched, setSize } = state.table;
    const texts = shown(deck, deal[game.level(state)]);
    if (!matched.length) expectRightStarts(deck, texts, state.table);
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
    assert.equal(shapes(optionsFor(pairs, deck, { levels })), expected);
  assert.match(
    optionsFor(pairs, words(3), { levels: { cards: 6, setSize: 3 } }),
    /needs 2 entries of 3 faces/,
  );
  assert.deepEqual(optionsFor(matchUp, [...words(2), ...words(9, 3)]).layout, { cards: 12, setSize: 3 });
});

test('a deck of lone faces has the options and the deal that it was released with', () => {
  const deck = [...'abcdefghijklmnop'];
  const options = optionsFor(pairs, deck);
  assert.equal(JSON.stringify(options), '{"levels":[{"cards":24,"setSize":2}],"deckSize":16}');
  assert.deepEqual(
    pairs.deal('s', options, deck)[0].map(({ entry }) => entry),
    pairs.start('s', options).table.cards,
  );
});

test('in any deck every entry comes up, and no right answer or right start is a miss', () => {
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
      [VERBS, 'c'],
      [[...VERBS, ...words(3, 3)], 'd'],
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
  const [first] = pairs.deal('pinned', optionsFor(pairs, deck), deck);
  assert.equal(shown(deck, first).join(), '2.3.0,die,2.2.1,2.0.0,2.3.1,der,2.0.1,2.2.0,noun 4,noun 3');
});

test('options that a deck cannot fill give no deal', () => {
  for (const options of [
    { levels: [{ cards: 8, setSize: 2 }] },
    optionsFor(pairs, ARTICLES),
    optionsFor(pairs, [...'abc']),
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
    const options = optionsFor(game, deck);
    const texts = shown(deck, game.deal('s', options, deck)[0]);
    const turned = [
      ...['big', 'tall', 'dog', 'grand', 'chien', 'tall', 'dog', 'big', 'grand'].map((text) =>
        texts.indexOf(text),
      ),
      texts.lastIndexOf('grand'),
    ];
    const moves = turned.map((value) => ({ t: 0, type: 'flip', value }));
    assert.deepEqual(missedEntries(game, { seed: 's', options, moves, deck }), [
      { entry: 2, misses: 2 },
      { entry: 0, misses: 1 },
      { entry: 1, misses: 1 },
    ]);
    assert.equal(game.isRanked(options), false);
  }
});

test('a player who forgets nothing and knows every word has missed none', () => {
  for (const game of [pairs, matchUp])
    for (const deck of [words(20), words(9, 3), words(6, 4), [...'abcdef']])
      for (const seed of upTo(20).map(String)) {
        const options = optionsFor(game, deck);
        const moves = playCards(game, seed, options);
        assert.deepEqual(missedEntries(game, { seed, options, moves, deck }), []);
      }
});

for (const [what, size, turned, entries] of [
  ['two new cards', 2, '0.0 1.0', []],
  ['a seen card whose match is yet to be found', 2, '0.0 1.0 0.0 2.0', []],
  ['a wrong card that had been seen', 2, '0.0 1.0 2.0 1.0', [1, 2]],
  ['a guess when the match had been seen', 2, '0.0 1.0 0.1 2.0', [0]],
  ['a guess when only some of the set had been seen', 3, '0.0 1.0 0.1 2.0', []],
  ['a guess when all of the set had been seen', 3, '0.0 0.1 1.0 0.2 2.0', [0]],
]) {
  test(`${what} counts against ${entries.length} entries`, () => {
    const deck = words(3, size);
    const options = optionsFor(pairs, deck);
    const texts = shown(deck, pairs.deal('s', options, deck)[0]);
    const moves = turned
      .split(' ')
      .map((card) => ({ t: 0, type: 'flip', value: texts.indexOf(`${size}.${card}`) }));
    assert.deepEqual(
      missedEntries(pairs, { seed: 's', options, moves, deck }),
      entries.map((entry) => ({ entry, misses: 1 })),
    );
  });
}

test('a game that names no dealing has the cards that it was released with', () => {
  const options = {
    levels: [
      { cards: 6, setSize: 3 },
      { cards: 3, setSize: 3 },
    ],
  };
  assert.deepEqual(
    pairs.deal('pinned', options, VERBS).map((cards) => shown(VERBS, cards).join()),
    ['lied,lay,lied,lie,laid,laid', 'lay,lie,lain'],
  );
  for (const rules of [pairs, matchUp]) {
    const options = (deck) => optionsFor(rules, deck);
    assert.equal(rules.readOptions(options(VERBS)).dealing, 2);
    assert.equal(rules.readOptions({ ...options(VERBS), dealing: 3 }), undefined);
    assert.equal(options(ARTICLES).dealing, undefined);
  }
  assert.equal(pairs.readOptions({ dealing: 2 }), undefined);
});

test('one picture with different captions is different faces', () => {
  const deck = ['chien', 'Hund'].map((text) => [{ image: 'dog.png', text }, `the language of ${text}`]);
  assert.deepEqual(optionsFor(pairs, deck), { levels: [{ cards: 4, setSize: 2 }], dealing: 2 });
  assert.equal(pairs.deal('s', optionsFor(pairs, deck), deck).length, 1);
  assert.equal(pairs.deal('s', { levels: [{ cards: 4, setSize: 2, alike: [[0, 1]] }] }, deck).length, 1);
});

test('of mixed sets, Pairs deals every size and Match-up only the commonest', () => {
  const deck = [...words(5), ...words(2, 3)];
  assert.equal(playByTheDeck(pairs, deck, 's').size, 7);
  assert.deepEqual([...playByTheDeck(matchUp, deck, 's', { difficulty: 'hard' })].sort(), upTo(5));
});

test('a recording keeps its deck', () => {
  const deck = words(2);
  const recording = {
    version: 1,
    game: 'pairs',
    rules: 1,
    options: optionsFor(pairs, deck),
    seed: 's',
    moves: [],
    deck,
  };
  assert.deepEqual(readRecording(pairs, recording).deck, deck);
  assert.equal(readRecording(pairs, { ...recording, deck: [1] }), 'Its deck is damaged.');
});
