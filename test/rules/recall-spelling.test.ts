import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { judge } from '../../components/rules/recall/spelling.js';

/** By verdict: the face's text, what is typed, and the face's language. */
const CASES = {
  right: [
    ['Paris', 'pARIS'],
    ['ice cream', '  ice   cream '],
    ['ice cream', 'icecream'],
    ['ice\u00a0cream', 'ice\u3000cream'],
    ...["'", 'ʼ', '´', '`', '‘', '＇'].map((mark) => ['l’eau', `l${mark}eau`]),
    ['été', 'e\u0301te\u0301'],
    ['e\u0301te\u0301', 'ÉTÉ'],
    ['ｶﾞｯｺｳ', 'ガッコウ'],
    ['fish', 'ﬁｓｈ'],
    ['한국', '한국'.normalize('NFD')],
    ['كتاب', '\u200fكتـاب'],
    ['Straße', 'STRASSE'],
    ['οδός', 'ΟΔΌΣ'],
    ['İstanbul', 'istanbul'],
    ['Irmak', 'ırmak', 'tr'],
    ['ılık', 'ILIK'],
    ['Igloo', 'igloo'],
    ['¿Qué tal?', 'qué tal'],
    ['well–known', 'well-known'],
    ...['big', 'large', 'big, large', 'large,big', 'big; large'].map((typed) => ['big, large', typed]),
    ['he/she', 'she'],
    ['大きい、広い', '広い'],
    ['كبير، ضخم', 'ضخم'],
    ['(to) run', 'run'],
    ['(to) run', 'to run'],
    ['bank (river, lake)', 'bank'],
    ...['el estudiante', 'la estudiante'].map((typed) => ['el/la estudiante', typed]),
    ...['猫', 'ねこ'].map((typed) => ['猫（ねこ）', typed]),
    ['食べる (たべる)', 'たべる'],
    ['ami(e)', 'ami'],
    ['helfen (+ Dat)', 'helfen'],
    ['नमस्ते।', 'नमस्ते'],
    ['½', '1/2'],
    ['10²', '10^2'],
    ['H₂O', 'h2o'],
    ['2(x + 1)', '2(x+1)'],
    ['?', '?'],
    ['<b>', '<b>'],
  ],
  nearly: [
    ['été', 'ete'],
    ['été', 'èté'],
    ['à', 'a'],
    ['żółć', 'zolc'],
    ['cœur', 'coeur'],
    ['Maße', 'masse'],
    ['ılık', 'ilik', 'tr'],
    ['كِتَاب', 'كتاب'],
    ['がっこう', 'かっこう'],
    ...['hoise', 'hose', 'housse', 'huose', 'ouse'].map((typed) => ['house', typed]),
    ['big, large', 'larje'],
    ['10²', '102'],
  ],
  wrong: [
    ['house', 'hoixe'],
    ['house', 'mouses'],
    ['犬', '猫'],
    ['on', 'in'],
    ['1945', '1946'],
    ['100', '1000'],
    ['2(x + 1)', '2'],
    ['x(x - 1)', 'x'],
    ['Ca(OH)2', 'Ca2'],
    ['1,000', '000'],
    ['1/2', '2'],
    ['km/h', 'h'],
    ['el/la estudiante', 'el'],
    ['Yes, please.', 'please'],
    ['big, large', 'big, small'],
    ['bank (river, lake)', 'lake'],
    ['(to) run', 'to'],
    ['big, large', ','],
    ['a', '\u200b'],
  ],
};

for (const [verdict, cases] of Object.entries(CASES)) {
  test(`what is ${verdict}`, () => {
    const others = cases.filter(([text, typed, lang]) => judge(typed, { text, lang }) !== verdict);
    assert.deepEqual(others, []);
  });
}

test('any text is right for itself, in every one of Unicode’s forms', () => {
  const texts = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => `a${text}`);
  const isRight = (text, form) => judge(text.normalize(form), { text }) === 'right';
  fc.assert(fc.property(texts, fc.constantFrom('NFC', 'NFD'), isRight), { seed: 3, numRuns: 500 });
});

test('the rules never consult a locale', () => {
  const folder = 'components/rules/recall';
  for (const file of readdirSync(folder))
    assert.doesNotMatch(readFileSync(`${folder}/${file}`, 'utf8'), /toLocale|localeCompare|Intl\./, file);
});
