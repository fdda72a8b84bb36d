import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readJsonFiles } from '../../components/build/locales.js';
import { formatScore, formatTime } from '../../components/rules/boards.js';
import { checkNickname } from '../../components/rules/nickname.js';
import { formatMessage } from '../../components/elements/core/message.js';
import { REFUSAL_ENGLISH } from '../../server/refusal-phrases.js';
import { STATUS } from '../../server/refusal.js';
import { addLanguage, translated } from '../../components/elements/core/language.js';
import { ENGLISH } from '../../site/build/languages.js';
import { CATALOGUES, lacking, merged, notesOn, proofread } from '../../site/build/proofread.js';
import NOTES from '../../site/phrase-notes.json' with { type: 'json' };

const catalogues = Object.entries(CATALOGUES).map(([name, { folder, english }]) => ({
  name,
  english,
  files: readJsonFiles(folder),
}));
const codes = [...new Set(catalogues.flatMap(({ files }) => Object.keys(files)))];

/** Asks something of both files of every language, and gives all the answers under the files' names. */
const inEveryFile = (ask) =>
  catalogues.flatMap(({ name, english, files }) =>
    codes.flatMap((code) => ask(code, files[code] ?? {}, english).map((line) => `${code}, ${name}: ${line}`)),
  );

test('no language lacks a phrase', () => {
  const missing = inEveryFile((_, translation, english) =>
    Object.entries(lacking(translation, english)).map(
      ([book, phrases]) => `${book}: ${Object.keys(phrases).join(' ')}`,
    ),
  );
  assert.deepEqual(missing, [], 'See `npm run phrases -- <code>`.');
});

test('no language has an unknown key, a wrong placeholder or a wrong plural form', () => {
  assert.deepEqual(inEveryFile(proofread), []);
  for (const { english } of catalogues) assert.deepEqual(proofread('en', english, english), []);
});

test('proofreading names each kind of fault', () => {
  const english = { deck: { cards: '{name} has {count, plural, one {# card} other {# cards}}' } };
  for (const [code, cards, ...faults] of [
    ['fr', '{name} a {count, plural, =0 {rien} one {# carte} other {# cartes}}'],
    ['de', '{name} hat {count, plural, =1 {eine Karte} other {# Karten}}'],
    ['ja', '{name}は{count}枚'],
    ['fr', ' ', 'has no text'],
    ['fr', '{name} a {count} cartes', 'needs a plural of {count}'],
    ['ja', '{nom}は{count}枚', 'lacks {name}', 'has {nom}, which the English has not'],
    ['ja', '{name}は{count枚', 'has braces that are not a placeholder or a plural'],
    ['ja', "l'{name} {count}", "has a ' that ICU would read as a quote: write ’"],
    ['pl', '{name} {count, plural, one {#} few {#} other {#}}', 'lacks the plural form "many"'],
    [
      'de',
      '{name} {count, plural, one {#} few {#} other {#}}',
      'has the plural form "few", which the language has not',
    ],
  ])
    assert.deepEqual(
      proofread(code, { deck: { cards } }, english),
      faults.map((fault) => `deck.cards ${fault}`),
    );
  assert.deepEqual(proofread('fr', { deck: { card: 'x' } }, english), [
    'deck.card is not a phrase of the English',
  ]);
  assert.deepEqual(lacking({ deck: { card: 'x' } }, english), english);
});

test('new phrases join a file in the order of the English', () => {
  const english = { one: { a: 'A', b: 'B', c: 'C' }, two: { a: 'A' } };
  const sources = [{ one: { c: 'kept', b: 'old', gone: 'x' } }, { one: { b: 'new' }, other: { a: 'x' } }];
  assert.equal(JSON.stringify(merged(english, sources)), '{"one":{"b":"new","c":"kept"}}');
});

test('every note is about a phrase, and comes with that phrase alone', () => {
  assert.deepEqual(
    notesOn(ENGLISH.books).map((note) => note.split(':')[0]),
    Object.keys(NOTES),
  );
  assert.deepEqual(notesOn({ layout: { offer: 'x' } }), [`layout.offer: ${NOTES['layout.offer']}`]);
});

test('every refusal has a phrase that needs no figures', () => {
  const unworded = Object.keys(STATUS).filter((code) => !/^[^{]+$/.test(REFUSAL_ENGLISH[code] ?? ''));
  assert.deepEqual(unworded, [], 'See server/refusal-phrases.ts.');
});

test('the phrases for nicknames say what the rule says', () => {
  for (const name of ['', '<a>', 'a\u200bb', 'a'.repeat(21), `a${'\u0301'.repeat(20)}`]) {
    const { cause, values, message } = checkNickname(name);
    assert.equal(formatMessage(CATALOGUES.site.english.nickname[cause], values, 'en'), message);
  }
});

test('times and scores are written as the language writes them', () => {
  assert.deepEqual(
    ['en', 'en-GB', 'fr', 'ar-EG'].map((code) => [
      formatTime(65_209, true, code),
      formatTime(59_999, false, code),
      formatScore({ unit: 'points' }, 12345.5, code),
    ]),
    [
      ['1:05.20', '0:59', '12345.5'],
      ['1:05.20', '0:59', '12345.5'],
      ['1:05,20', '0:59', '12345,5'],
      ['١:٠٥٫٢٠', '٠:٥٩', '١٢٣٤٥٫٥'],
    ],
  );
});

test('a language falls back on a broader one only if that is in the same script', () => {
  for (const code of ['zh', 'pt', 'sr']) addLanguage(code, { test: { word: code } });
  const wordIn = (code) => translated(code, 'test', 'word');
  assert.deepEqual(['zh-CN', 'zh-Hans-HK', 'pt-PT', 'pt-BR-u-nu-latn'].map(wordIn), ['zh', 'zh', 'pt', 'pt']);
  assert.deepEqual(['zh-TW', 'zh-HK', 'zh-Hant', 'sr-Latn'].filter(wordIn), []);
  addLanguage('zh-Hant', { test: { word: 'traditional' } });
  assert.equal(wordIn('zh-TW'), 'traditional');
});
