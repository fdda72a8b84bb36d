import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pickVoice } from '../../components/kit/speech/voices.js';
import { IllegalMove, MOST_TEXT, replay } from '../../components/rules/game.js';
import { missedEntries } from '../../components/rules/missed.js';
import { entriesDealt, fitOptions, hasScore, pickedIn, wantedFrom } from '../../components/rules/options.js';
import { isMove } from '../../components/rules/recording.js';
import { ALL_RULES, findRules } from '../../components/rules/registry.js';

const WORDS = Array.from({ length: 20 }, (_, index) => [`word ${index}`, `mot ${index}`]);
const [pairs, matchUp, simon, chameleon] = ['pairs', 'match-up', 'simon', 'chameleon'].map((game) =>
  findRules(game, 1),
);

test('every game has options when nothing is wanted, and takes back those that it fitted', () => {
  for (const rules of ALL_RULES) {
    for (const deck of rules.takesDeck ? [undefined, WORDS] : [undefined]) {
      const { options, problem } = fitOptions(rules, {}, deck);
      assert.equal(problem, undefined, rules.game);
      assert.equal(
        fitOptions(rules, JSON.parse(JSON.stringify(options)), deck).problem,
        undefined,
        rules.game,
      );
    }
  }
});

test('options that do not fit get a sentence', () => {
  assert.equal(fitOptions(simon, {}, WORDS).problem, 'Simon is not played with a deck.');
  assert.equal(fitOptions(simon, { level: 9 }).problem, 'Those are not the options of a game of Simon.');
  assert.match(fitOptions(matchUp, { difficulty: 'odd' }, WORDS).problem, /easy, medium or hard/);
  assert.match(fitOptions(pairs, [], WORDS).problem, /not the options/);
});

test('a query picks only values that a game offers', () => {
  const query = new URLSearchParams('level=2&levels=2&difficulty=odd&practice=true');
  assert.deepEqual(wantedFrom(simon, query), { level: 2 });
  assert.deepEqual(pickedIn(matchUp, query), {});
  assert.deepEqual(wantedFrom(pairs, new URLSearchParams('levels=')), {});
  for (const deck of [undefined, WORDS])
    assert.equal(fitOptions(pairs, wantedFrom(pairs, query), deck).options.levels.length, 2);
});

test('rules say how much of a deck a game deals, and whether it has a score', () => {
  const dealt = (rules, wanted) => entriesDealt(rules, fitOptions(rules, wanted, WORDS).options, WORDS);
  assert.deepEqual(
    [
      dealt(pairs, {}),
      dealt(pairs, { firstLevels: 1 }),
      dealt(matchUp, {}),
      dealt(matchUp, { difficulty: 'hard' }),
    ],
    [20, 7, 6, 12],
  );
  assert.deepEqual([hasScore(chameleon, { strict: false }), hasScore(simon, { level: 1 })], [false, true]);
});

const quiz = {
  ...simon,
  deadline: undefined,
  start: (_seed, _options, deck) => ({ deck, answers: [] }),
  play: ({ deck, answers }, { value, text }) => ({
    deck,
    answers: [...answers, { entry: value, isRight: deck[value]?.[1] === text }],
  }),
  phase: () => 'playing',
  outcome: ({ answers }) => ({ answers }),
};
const answering = (...answers) => ({
  seed: 's',
  options: {},
  deck: WORDS,
  moves: answers.map(([value, text]) => ({ t: 0, type: 'answer', value, text })),
});

test('wrong answers are the missed entries, most first, and only those of the deck', () => {
  assert.deepEqual(missedEntries(quiz, answering([1, 'no'], [2, 'mot 2'], [3, 'no'], [3, ''], [20, 'no'])), [
    { entry: 3, misses: 2 },
    { entry: 1, misses: 1 },
  ]);
});

test('a move’s text is text, and bounded', () => {
  assert.ok(!(replay(quiz, answering([0, 'x'.repeat(MOST_TEXT)])) instanceof IllegalMove));
  assert.match(replay(quiz, answering([0, 'x'.repeat(MOST_TEXT + 1)])).reason, /text is too long/);
  for (const text of [1, null, ['a'], { length: 1 }])
    assert.equal(isMove({ t: 0, type: 'answer', text }), false);
});

test('a voice is the device’s own, and speaks the language', () => {
  const voices = ['en-US', 'pt_PT', 'pt-BR', 'zh-HK', 'zh_CN_#Hans', 'nb-NO', 'fil-PH', 'not a tag']
    .map((lang) => ({ lang, localService: true, default: lang === 'en-US' }))
    .concat({ lang: 'fr-FR', localService: false, default: false });
  const picks = {
    'en-GB': 'en-US',
    pt: 'pt-BR',
    'pt-PT': 'pt_PT',
    zh: 'zh_CN_#Hans',
    'zh-Hant': 'zh_CN_#Hans',
    yue: 'zh-HK',
    no: 'nb-NO',
    fi: undefined,
    fr: undefined,
    und: undefined,
    'not a tag': undefined,
  };
  for (const [lang, expected] of Object.entries(picks))
    assert.equal(pickVoice(voices, lang)?.lang, expected, lang);
});
