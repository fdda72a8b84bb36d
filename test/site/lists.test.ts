import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DECK_LIMITS, readDeck } from '../../components/rules/deck.js';
import {
  choicesAfterEdit,
  withBlock,
  withChoicesOf,
  withColumn,
  withHeadings,
} from '../../site/scripts/decks/list/edits.js';
import { fromDeck } from '../../site/scripts/decks/list/from-deck.js';
import { cut } from '../../site/scripts/decks/list/layouts.js';
import { readCells, readFile, readText } from '../../site/scripts/decks/list/read.js';
import { SEPARATORS } from '../../site/scripts/decks/list/separators.js';
import { toDeck } from '../../site/scripts/decks/list/to-deck.js';
import { writeList } from '../../site/scripts/decks/list/write.js';
import { cellXml, spreadsheet, workbook } from '../support/workbook.js';

const [PEAR, BIG, HEART] = [
  ['poire', 'pear'],
  ['grand, gros', 'big'],
  ['cœur', 'heart'],
];
const CLEAN = [PEAR, BIG, HEART];
const lines = (separator, end = '\n') => CLEAN.map((cells) => cells.join(separator) + end).join('');
const CSV = 'poire,pear\n"grand, gros",big\ncœur,heart\n';
const manyRows = (length) => Array.from({ length }, (_, index) => [`mot ${index}`, `word ${index}`]);

/** The deck in a file, and each remark as its phrase and its row. */
async function read(content, name = 'list.txt') {
  const reading = await readFile(new File([content], name));
  const { deck, remarks } = toDeck(reading.list);
  return [deck, [...reading.remarks, ...remarks].map(({ phrase, row = '' }) => `${phrase} ${row}`.trim())];
}

for (const [source, content, remarks = [], name] of [
  ['a clipboard', lines('\t')],
  ['CSV', CSV],
  ['CSV with a byte-order mark and every cell quoted', `\ufeff"${lines('","', '"\r\n"').slice(0, -1)}`],
  [
    'CSV with spaces, an empty column and an empty row',
    ', poire, pear,\n\n, "grand, gros" , big,\n,cœur,heart\n,,',
  ],
  ['an old Mac', lines(';', '\r')],
  [
    'Excel with a title and headings',
    `Fruit;\r\n;\r\nMot;Traduction\r\n${lines(';', '\r\n')};`,
    ['aboveTheList 1'],
  ],
  [
    'an export with details above it',
    `By,Ada\nOn,Monday\n\nTerm,Definition\n${CSV}`,
    ['aboveTheList 1', 'aboveTheList 2'],
  ],
  ['a title and no headings', `Week 1, part 2\n\n${lines('\t')}`, ['aboveTheList 1']],
  ['a line that names the separator', `sep=;\n${lines(';')}`],
  ['a column of ids', 'ID;Front;Back\n1;poire;pear\n2;grand, gros;big\n3;cœur;heart', ['columnLeftOut']],
  ['a list with a column of topics', lines('\t', '\tweek 1\n'), ['columnLeftOut']],
  ['Quizlet, on one line', lines('\t', ';')],
  ['Quizlet, with separators of its user’s own', lines(' = ', '\n\n')],
  ['a numbered handout', '1. poire – pear\n2. grand, gros - big\n3. cœur – heart', ['markersLeftOut']],
  ['a chat’s table', `\`\`\`\n| Word | Meaning |\n|---|:---|\n| ${lines(' | ', ' |\n| ')}\n\`\`\``],
  ['a cell of two lines', 'poire\tpear\n"grand,\ngros"\tbig\ncœur\0\t\u200bheart\u00a0'],
  [
    'Anki',
    '#separator:Pipe\n#html:true\n#guid column:1\n#tags column:4\nx1|<b>poire</b>|pear<style>b{}</style>|fruit\nx2|grand,<br>gros|"<p class=""a"">big&nbsp;</p>"|\nx3|c&oelig;ur [sound:c.mp3]|heart|',
    ['missingMedia 7'],
  ],
  [
    'a workbook',
    workbook({ Empty: [], Words: [[], ['', 'Front', 'Back'], ...CLEAN.map((row) => ['', ...row])] }),
    [],
    'A.XLSX',
  ],
  ['a workbook of two sheets', workbook({ Cover: [['By Ada']], One: CLEAN }), ['oneSheetOnly'], 'a.xlsx'],
]) {
  test(`a list from ${source} gives the clean deck`, async () => {
    assert.deepEqual(await read(content, name), [CLEAN, remarks]);
  });
}

for (const [what, content, deck, remarks = [], name] of [
  [
    'commas in every row of a clipboard',
    'a, b\tc, d\ne, f\tg',
    [
      ['a, b', 'c, d'],
      ['e, f', 'g'],
    ],
  ],
  [
    'semicolons in quotes',
    'a,"b; c"\nd,"e; f"',
    [
      ['a', 'b; c'],
      ['d', 'e; f'],
    ],
  ],
  [
    'an empty first cell',
    'a\tb\tc\n\td\te\nf\tg\th',
    [
      ['a', 'b', 'c'],
      ['d', 'e'],
      ['f', 'g', 'h'],
    ],
    ['unusualSize 2'],
  ],
  [
    'a quote that never closes',
    '"a,b\n"c, d",e\n5" nail,f',
    [
      ['"a', 'b'],
      ['c, d', 'e'],
      ['5" nail', 'f'],
    ],
    ['unclosedQuote 1'],
  ],
  ['one column', '🐙\nice cream\ne\u0301\n🐙', ['🐙', 'ice cream', 'é'], ['otherReading 1', 'repeatedRow 4']],
  ['a missing translation', `pomme\n${CSV}figue,`, CLEAN, ['loneCard 1', 'loneCard 5']],
  ['a column yet to be filled in', 'Front,Back\n,dog\n,cat\n,owl', ['dog', 'cat', 'owl']],
  [
    'one row filled in so far',
    'chien\tdog\n\tcat\n\towl\n\tfox',
    [['chien', 'dog']],
    ['loneCard 2', 'loneCard 3', 'loneCard 4'],
  ],
  ['a card that is too long', `${CSV}a,${'b'.repeat(201)}`, CLEAN, ['cardTooLong 4']],
  [
    'names of languages as cards',
    'français,French\nmot,word',
    [
      ['français', 'French'],
      ['mot', 'word'],
    ],
  ],
  [
    'ordinals',
    '1.\tfirst\n2.\tsecond',
    [
      ['1.', 'first'],
      ['2.', 'second'],
    ],
    ['otherReading 1'],
  ],
  [
    'Japanese commas',
    'ねこ、cat\nいぬ、dog',
    [
      ['ねこ', 'cat'],
      ['いぬ', 'dog'],
    ],
  ],
  [
    'Chinese commas',
    '猫，cat\n狗，dog',
    [
      ['猫', 'cat'],
      ['狗', 'dog'],
    ],
  ],
  [
    'markup, which stays text',
    '<b>\t&amp;\n=1+1\t#2',
    [
      ['<b>', '&amp;'],
      ['=1+1', '#2'],
    ],
  ],
  ['notes', 'Front,Back,Notes\na,b,why\nc,d,', [{ faces: ['a', 'b'], note: 'why' }, ['c', 'd']]],
  [
    'numbers and dates in a workbook',
    workbook({
      Sums: [
        ['sum', 0.1 + 0.2],
        ['half', new Date('2026-01-02')],
      ],
    }),
    [
      ['sum', '0.3'],
      ['half', '2026-01-02'],
    ],
    ['hasDate 2'],
    'a.xlsx',
  ],
  ['5,000 rows', manyRows(5000).join('\n'), manyRows(DECK_LIMITS.entries), ['cutShort 1001']],
  [
    '5,000 rows in a workbook',
    workbook({ All: manyRows(5000) }),
    manyRows(DECK_LIMITS.entries),
    ['cutShort 1001'],
    'a.xlsx',
  ],
  ['a row far below the rest', `${CSV}${'\n'.repeat(9000)}a,b`, CLEAN, ['cutShort 4001']],
]) {
  test(`a list with ${what}`, async () => assert.deepEqual(await read(content, name), [deck, remarks]));
}

/** A zip whose every part claims to be of 100 bytes. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ])
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(100, at + offset);
  return bytes;
}

const REPEATS = `<table:table><table:table-row table:number-rows-repeated="999999"><table:table-cell table:number-columns-repeated="999">${'a'.repeat(9000)}</table:table-cell></table:table-row></table:table>`;

test('a file that cannot be used is refused with its cause', async () => {
  const bomb = workbook({ Bomb: ' '.repeat(9_000_000) });
  for (const [name, content, phrase, row] of [
    ['garbled.csv', 'poire,pear\nc\ufffdur,heart', 'notUtf8', 2],
    ['empty.csv', ';;\n', 'emptyFile'],
    ['huge.csv', new Uint8Array(3_000_000), 'fileTooLarge'],
    ['old.xls', '', 'otherDocument'],
    ['deck.apkg', '', 'ankiPackage'],
    ['text.xlsx', CSV, 'notAWorkbook'],
    ['cut.xlsx', workbook({ One: CLEAN }).slice(0, 300), 'notAWorkbook'],
    ['bomb.xlsx', bomb, 'workbookTooLarge'],
    ['bomb.ods', spreadsheet(' '.repeat(9_000_000)), 'workbookTooLarge'],
    ['repeats.ods', spreadsheet(REPEATS), 'workbookTooLarge'],
    ['liar.xlsx', understated(bomb), 'workbookTooLarge'],
    [
      'corner.xlsx',
      workbook({ Far: `<row r="1048576">${cellXml('XFD1048576', 1)}</row>` }),
      'workbookTooLarge',
    ],
  ]) {
    await assert.rejects(read(content, name), ({ remark }) => {
      assert.deepEqual([name, remark.phrase, remark.row], [name, phrase, row]);
      return true;
    });
  }
});

test('a deck comes back whole from its table', () => {
  const deck = [
    [{ audio: '/ko', description: 'Listen', lang: 'ja' }, 'ko'],
    [{ text: 'の', audio: '/no', description: 'の', lang: 'ja' }, 'no'],
    {
      faces: [
        { text: 'ね', lang: 'ja' },
        { image: '/cat', description: 'A cat' },
      ],
      note: 'As in neko',
    },
  ];
  assert.deepEqual(toDeck(fromDeck(deck, String), String), { deck, remarks: [] });
});

test('choices for a list outlast an edit to its text, and do not pass to another list', async () => {
  const chosen = withHeadings(withColumn((await readText(CSV)).list, 0, { lang: 'fr' }), true);
  for (const [text, lang, hasHeadings] of [
    [CSV.replace('pear', 'pea'), 'fr', true],
    ['a,b\nc,d', undefined, false],
  ]) {
    const list = withChoicesOf(chosen, (await readText(text)).list);
    assert.deepEqual([list.columns[0].lang, list.hasHeadings], [lang, hasHeadings]);
  }
});

test('a chosen separator outlasts an edit and a new start, but not a list that lacks it', () => {
  const choices = { separator: 'space', rowForm: 'split-once' };
  const after = (text) => choicesAfterEdit(choices, 'a b\nc d', text);
  assert.deepEqual(['a b\nc d\ne', 'x', 'u,v\nw,x\ny,z'].map(after), [choices, { separator: 'space' }, {}]);
});

test('headings that are ticked under a title are the first row of the list itself', async () => {
  for (const title of ['Week 1', 'week one']) {
    const { list } = await readText(`${title}\nleft,right\n${CSV}`);
    const ticked = withHeadings(list, true);
    assert.deepEqual(toDeck(ticked), { deck: CLEAN, remarks: [] });
    const retyped = await readText(`${title}\nleft,right\n${CSV}figue,fig`);
    assert.deepEqual(toDeck(withChoicesOf(ticked, retyped.list)).deck, [...CLEAN, ['figue', 'fig']]);
  }
});

test('a heading that names a language gives it to its column', async () => {
  for (const headings of [
    'Japanese,English',
    '日本語,英語',
    'Japanisch,Englisch',
    'Japanese word,English meaning',
  ]) {
    const { list } = await readText(`${headings}\n直す,mend\n骨,bone`);
    assert.deepEqual(toDeck(list).deck[0], [
      { text: '直す', lang: 'ja' },
      { text: 'mend', lang: 'en' },
    ]);
  }
});

test('the sounds that an Anki list names play, and a word beside its sound stays', async () => {
  const { list } = await readText(
    '#separator:tab\n#html:true\n<b>lune</b>[sound:1.mp3]\tmoon\n[sound:2.mp3]\tsun',
  );
  const deck = [
    [{ text: 'lune', audio: '1.mp3', description: 'lune' }, 'moon'],
    [{ audio: '2.mp3', description: 'sun' }, 'sun'],
  ];
  assert.deepEqual(toDeck(list, String), { deck, remarks: [] });
});

test('cells that are pasted into the table go across it, and it grows to hold them', async () => {
  const { list } = await readText(CSV);
  const pasted = withBlock(list, 2, 1, await readCells('"a\nheart"\tHerz\r\nfig\tFeige\r\n'));
  assert.deepEqual(toDeck(pasted).deck, [PEAR, BIG, ['cœur', 'a heart', 'Herz'], ['fig', 'Feige']]);
  assert.equal(withBlock(list, 0, 0, manyRows(5000)).rows.length, DECK_LIMITS.entries);
});

test('any text gives a deck that a game takes, and its cells are written out whole', async () => {
  const piece = fc.constantFrom('a', 'b', 'é', ' ', '"', ',', ';', '\t', '\n', '\n', ' - ', '[sound:a]');
  const cellsOf = (records) => records.map((cells) => cells.filter(Boolean)).filter(({ length }) => length);
  const property = fc.asyncProperty(
    fc.string({ unit: piece, size: 'medium' }),
    fc.constantFrom(...Object.keys(SEPARATORS)),
    async (text, separator) => {
      const { list } = await readText(text);
      const { deck } = toDeck(list, String);
      if (deck.length > 1) assert.equal(readDeck(deck).problem, undefined);
      const { records } = cut(writeList(list, separator), { separator, rowForm: 'lines' });
      assert.deepEqual(cellsOf(records), cellsOf(list.rows.map(({ cells }) => cells)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
