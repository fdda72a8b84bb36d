import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { advance, IllegalMove, MOST_TEXT, replay } from '../../components/rules/game.js';
import { fitOptions } from '../../components/rules/options.js';
import { MOST_MOVES } from '../../components/rules/recording.js';
import { faceAt } from '../../components/rules/recall/faces.js';
import { REFUSALS } from '../../components/rules/recall/options.js';
import { recallRules as rules } from '../../components/rules/recall/rules.js';
import { missing, playRecall, pupil, rightMove, wordList, wrongMove } from '../support/recall-players.js';

const SEEDS = Array.from({ length: 30 }, (_, index) => `seed ${index}`);
const picture = (name) => ({ image: `/${name}.png`, description: 'A flag' });

const asked = ({ states }) => states.filter(({ verdict }) => !verdict).map(({ question }) => question);
const offered = ({ deck, question }) => question.choices.map((place) => faceAt(deck, place).text);

/** The game as it first asks for an entry. */
const askingFor = (entry, game) =>
  playRecall(game).states.find(({ question, verdict }) => question.entry === entry && !verdict);
const type = (state, text) => advance(rules, state, { t: 1e6, type: 'type', text });

describe('choose', () => {
  test('offers four different faces, with the right one in every place alike', () => {
    const places = [0, 0, 0, 0];
    for (const seed of SEEDS) {
      for (const state of playRecall({ seed, options: { ask: 'choose' }, deck: wordList(20) }).states) {
        assert.equal(new Set(offered(state)).size, 4);
        if (!state.verdict) places[rightMove(state).value]++;
      }
    }
    assert.ok(
      places.every((count) => count > 120 && count < 180),
      String(places),
    );
  });

  test('offers nothing that is also right', () => {
    const deck = [
      ['grand', 'big, large'],
      ['gros', 'Big'],
      ['vaste', 'large'],
      ['Grand', 'tall'],
      ['haut', 'tall'],
      ...wordList(3),
    ];
    for (const seed of SEEDS) {
      const choices = offered(askingFor(0, { seed, options: { ask: 'choose' }, deck }));
      assert.deepEqual(
        choices.filter((text) => /big|large|tall/i.test(text)),
        ['big, large'],
      );
      assert.equal(choices.length, 4);
    }
  });

  test('offers fewer where the deck has fewer, and has the answer typed where there is no choice', () => {
    const articles = [...'abcdef'].map((noun, index) => [noun, ['der', 'die', 'das'][index % 3]]);
    for (const [deck, count, way] of [
      [wordList(2), 2, 'choose'],
      [wordList(3), 3, 'choose'],
      [articles, 3, 'choose'],
      [
        [
          ['a', 'same'],
          ['b', 'same'],
        ],
        1,
        'type',
      ],
      [[['a', 'b'], 'lone'], 1, 'type'],
    ]) {
      const game = playRecall({ options: { ask: 'choose' }, deck });
      for (const question of asked(game))
        assert.deepEqual([question.choices.length, question.way], [count, way]);
      assert.equal(game.outcome.mark, 1);
    }
  });

  test('asks from either side, or any', () => {
    const froms = (from) =>
      new Set(
        asked(playRecall({ options: { ask: 'choose', from }, deck: wordList(20) })).map((each) => each.from),
      );
    assert.deepEqual([0, 1, 'any'].map(froms), [new Set([0]), new Set([1]), new Set([0, 1])]);
  });

  test('tells pictures apart by their addresses, however they are described', () => {
    const deck = ['Chad', 'Mali', 'Peru', 'Cuba'].map((name) => [picture(name), name]);
    assert.equal(offered(askingFor(0, { options: { ask: 'choose' }, deck })).length, 4);
    assert.equal(type(askingFor(0, { options: { ask: 'type' }, deck }), 'Mali').verdict.result, 'wrong');
  });
});

describe('type', () => {
  const options = { ask: 'type' };

  test('takes another entry’s answer to the same prompt, but not to the same letters in another column', () => {
    const deck = [
      ['pain', 'bread'],
      ['Pain', 'loaf'],
      ['douleur', 'pain'],
      ['perle', 'bead'],
    ];
    const state = askingFor(0, { options, deck });
    assert.deepEqual(
      ['bread', 'LOAF', 'douleur', 'pain', 'breed', 'bead'].map((text) => type(state, text).verdict.result),
      ['right', 'right', 'wrong', 'wrong', 'nearly', 'wrong'],
    );
  });

  test('takes no answer to a prompt that only shares a word', () => {
    const deck = [
      ['bank (river)', 'la rive'],
      ['bank (money)', 'la banque'],
      ['he/she goes', 'va'],
      ['he/she eats', 'mange'],
      ['big, large', 'grand'],
      ['large', 'gros'],
    ];
    const resultOf = (entry, text) => type(askingFor(entry, { options, deck }), text).verdict.result;
    assert.deepEqual(
      [resultOf(0, 'la banque'), resultOf(2, 'mange'), resultOf(4, 'gros'), resultOf(5, 'grand')],
      ['wrong', 'wrong', 'right', 'right'],
    );
  });

  test('counts nearly as not right, and asks again', () => {
    const deck = [
      ['summer', 'été'],
      ['winter', 'hiver'],
    ];
    const game = playRecall({ options, deck }, (state) =>
      !state.verdict && !state.question.entry && !state.question.isRepeat
        ? { type: 'type', text: 'ete' }
        : rightMove(state),
    );
    assert.deepEqual([game.outcome.mark, asked(game).length], [0.5, 3]);
  });

  test('asks for each other face of a set, in any order, and marks the set as one', () => {
    const deck = [
      ['go', 'went', 'gone'],
      ['cut', 'cut', 'cut'],
    ];
    const half = advance(rules, type(askingFor(0, { options, deck }), 'gone'), { t: 1e6, type: 'next' });
    assert.deepEqual([half.question.entry, half.question.wanted], [0, [1]]);
    assert.deepEqual(
      ['went', 'gone'].map((text) => type(half, text).missed),
      [[], [0]],
    );
    const game = playRecall({ options, deck });
    assert.deepEqual([asked(game).length, game.outcome.mark, game.outcome.answers.length], [4, 1, 2]);
  });

  test('has a picture or an emoji picked, since it cannot be typed', () => {
    for (const answers of [['a', 'b'].map(picture), ['🐕', '🇫🇷']]) {
      const game = playRecall({ options, deck: answers.map((answer, index) => [`word ${index}`, answer]) });
      assert.deepEqual(
        asked(game).map(({ way }) => way),
        ['choose', 'choose'],
      );
    }
  });

  test('asks for the caption of a lone picture', () => {
    const deck = ['Chad', 'Mali'].map((text) => ({ ...picture(text), text }));
    assert.equal(type(askingFor(0, { options, deck }), 'chad').verdict.result, 'right');
  });

  test('refuses an answer that is empty or too long', () => {
    const state = askingFor(0, { options, deck: wordList(2) });
    for (const text of [undefined, ' ', 'x'.repeat(MOST_TEXT + 1)])
      assert.ok(type(state, text) instanceof IllegalMove);
  });
});

describe('listen', () => {
  const options = { ask: 'listen' };

  test('has the match picked, or what was heard written, as the player prefers', () => {
    const deck = wordList(4);
    const picking = askingFor(0, { options, deck });
    const writing = advance(rules, picking, { t: 1e6, type: 'switch' });
    assert.deepEqual([picking.question.way, writing.question.way], ['choose', 'type']);
    assert.deepEqual(
      [deck[0][0].text, deck[0][1], deck[1][0].text].map((text) => type(writing, text).verdict.result),
      ['right', 'right', 'wrong'],
    );
  });

  test('is a spelling test for lone words, and goes by the side that has a language', () => {
    const lone = playRecall({ options, deck: ['un', 'deux'].map((text) => ({ text, lang: 'fr' })) });
    assert.deepEqual([asked(lone).map(({ way }) => way), lone.outcome.mark], [['type', 'type'], 1]);
    assert.ok(asked(playRecall({ options })).every(({ from }) => from === 1));
  });
});

describe('learn', () => {
  const options = { ask: 'learn' };
  const plan = (text) => [{ type: 'plan', text }];
  const waysOf = (game, entry) => asked(game).flatMap((each) => (each.entry === entry ? each.way : []));

  test('shows a few at a time, then asks by choice, then by typing, and never what was just on show', () => {
    for (const size of [2, 3, 5, 9, 20]) {
      const game = playRecall({ options, deck: wordList(size) });
      const steps = asked(game);
      for (let entry = 0; entry < size; entry++)
        assert.deepEqual(waysOf(game, entry), ['show', 'choose', 'type']);
      assert.doesNotMatch(steps.map(({ way }) => way[0]).join(''), /s{5}/);
      assert.ok(steps.every(({ entry }, index) => entry !== steps[index + 1]?.entry));
    }
  });

  test('brings a miss back until it is right', () => {
    let misses = 0;
    const game = playRecall({ options, deck: wordList(6) }, (state) =>
      !state.verdict && state.question.entry === 2 && state.question.way !== 'show' && misses++ % 4 < 3
        ? wrongMove(state)
        : rightMove(state),
    );
    assert.deepEqual(waysOf(game, 2), ['show', ...Array(4).fill('choose'), ...Array(4).fill('type')]);
    assert.equal(game.outcome.mark, 5 / 6);
  });

  test('has no clock and no rank', () => {
    const [quick, slow] = [1, 3_600_000].map((gapMs) => playRecall({ options, gapMs }).outcome);
    assert.deepEqual(quick, slow);
    assert.deepEqual(
      [quick.entries, rules.isRanked(options), rules.hasScore(options), rules.deadline],
      [{}, false, false, undefined],
    );
  });

  test('begins with what is not yet known, and has the rest typed unseen before it counts', () => {
    const game = playRecall({ options, deck: wordList(4), opening: plan('3,1;0,2') }, missing(2));
    assert.deepEqual(
      asked(game)
        .slice(1, 3)
        .map(({ way, entry }) => [way, entry]),
      [
        ['show', 3],
        ['show', 1],
      ],
    );
    assert.deepEqual(waysOf(game, 2), ['type', 'type']);
    assert.equal(game.outcome.mark, 0.75);
  });

  test('refuses a plan that leaves entries out, repeats or invents one, or comes late', () => {
    const state = rules.start('seed', rules.readOptions(options), wordList(3));
    const after = (from, text) => advance(rules, from, { t: 0, type: 'plan', text });
    for (const text of ['0;', '0,1;1', '0,1,2;2', '0,1;3', '0,1,2', '0;1;2', '-1;0,2', ''])
      assert.ok(after(state, text) instanceof IllegalMove, text);
    for (const late of [
      after(state, ';0,1,2'),
      advance(rules, state, { t: 0, type: 'next' }),
      rules.start('seed', { ask: 'type', from: 0 }, wordList(3)),
    ])
      assert.ok(after(late, '0,1,2;') instanceof IllegalMove);
  });

  test('gives no mark for a part of a deck', () => {
    const part = playRecall({ options, deck: wordList(21) }).outcome;
    assert.deepEqual(['mark' in part, part.answers.length], [false, 20]);
    assert.ok(!('mark' in playRecall({ options, opening: [{ type: 'end' }] }).outcome));
  });

  test('ends within the limit on moves, for somebody who is never right', () => {
    assert.ok(playRecall({ options, deck: wordList(4) }, wrongMove).moves.length < MOST_MOVES);
  });
});

describe('the mark', () => {
  const deck = wordList(10);

  test('is the share right at first asking, however long it takes, while points count speed and streaks', () => {
    for (const ask of ['choose', 'type', 'listen']) {
      const [quick, slow] = [500, 600_000].map(
        (gapMs) => playRecall({ options: { ask }, deck, gapMs }, missing(1, 4, 7)).outcome,
      );
      assert.deepEqual([quick.mark, slow.mark], [0.7, 0.7]);
      assert.deepEqual(
        quick.answers.flatMap(({ entry, isRight }) => (isRight ? [] : entry)).sort(),
        [1, 4, 7],
      );
      assert.ok(quick.entries.recall > slow.entries.recall);
    }
    assert.equal(
      playRecall({ options: { ask: 'choose' }, deck: wordList(3), gapMs: 5000 }).outcome.score,
      125 + 135 + 145,
    );
  });

  test('is not raised by stopping early', () => {
    const game = playRecall({ options: { ask: 'type' }, deck }, (state) =>
      state.done.length === 2 ? { type: 'end' } : rightMove(state),
    );
    assert.equal(game.outcome.mark, 0.2);
  });

  test('is nothing for somebody who is always wrong, whose game still ends', () => {
    const game = playRecall({ options: { ask: 'choose' }, deck }, wrongMove);
    assert.deepEqual([game.outcome.mark, game.outcome.entries, asked(game).length], [0, {}, 20]);
  });

  /** The mean mark of pupils who know none, half and all of a deck. */
  function marks(ask, size, memory) {
    const deck = wordList(size);
    return [() => false, (entry) => entry % 2 === 0, () => true].map((knows) => {
      const each = SEEDS.map(
        (seed) => playRecall({ seed, options: { ask }, deck }, pupil({ knows, memory, seed })).outcome.mark,
      );
      return each.reduce((sum, mark) => sum + mark) / each.length;
    });
  }

  test('follows only what simulated pupils know, with a good memory or a poor one', (t) => {
    for (const memory of [0, 2, Infinity]) assert.deepEqual(marks('type', 20, memory), [0, 0.5, 1]);
    // An echo of the last few things on show is not enough for a lesson.
    for (const memory of [0, 4])
      assert.deepEqual(
        marks('learn', 20, memory).map((mark) => mark.toFixed(1)),
        ['0.0', '0.5', '1.0'],
      );
    for (const ask of ['choose', 'listen']) {
      for (const size of [20, 200]) {
        const [poor, good] = [0, Infinity].map((memory) => marks(ask, size, memory));
        t.diagnostic(
          `${ask}, ${size}: ${[poor, good].map((row) => row.map((mark) => mark.toFixed(2)).join(' ')).join(' | ')}`,
        );
        for (const [none, half, all] of [poor, good])
          assert.ok(none < 0.35 && half > 0.6 && half < 0.8 && all === 1);
        // A guess is right one time in four. Only the last few questions leave anything to rule out.
        assert.ok(good.every((mark, index) => Math.abs(mark - poor[index]) < 0.09));
      }
    }
  });
});

describe('decks', () => {
  test('with none, it plays ours in every way', () => {
    for (const ask of ['learn', 'choose', 'type', 'listen'])
      assert.deepEqual(playRecall({ options: { ask } }).outcome.details, {
        entries: 20,
        right: 20,
        bestStreak: ask === 'learn' ? 40 : 20,
      });
  });

  test('one of 1,000 is sampled, and its game replays', () => {
    const deck = wordList(1000);
    const options = { ask: 'choose', from: 0 };
    const { moves, outcome } = playRecall({ options, deck });
    assert.equal(new Set(outcome.answers.map(({ entry }) => entry)).size, 50);
    assert.ok(outcome.answers.some(({ entry }) => entry > 500));
    assert.deepEqual(
      [options, { ask: 'learn', from: 0 }].map((each) => rules.dealt(each, deck)),
      [50, 20],
    );
    assert.deepEqual(
      rules.outcome(replay(rules, { seed: 'seed', options, deck: structuredClone(deck), moves })),
      outcome,
    );
  });

  test('what cannot be played is refused with its cause', () => {
    const plain = [
      ['a', 'b'],
      ['c', 'd'],
    ];
    for (const [wanted, deck, problem] of [
      [{ ask: 'guess' }, plain, REFUSALS.badOptions],
      [{ from: -1 }, plain, REFUSALS.badOptions],
      [{ from: 2 }, plain, REFUSALS.noSuchFace],
      [{ ask: 'listen' }, plain, REFUSALS.nothingToHear],
      [{}, ['a', 'b'], REFUSALS.nothingToAsk],
    ])
      assert.deepEqual(fitOptions(rules, wanted, deck), { problem });
    assert.deepEqual(fitOptions(rules, { from: '1' }, plain).options, { ask: 'learn', from: 1 });
  });
});
