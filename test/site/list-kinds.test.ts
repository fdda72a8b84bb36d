// Each kind of list gives the deck that a person sees in it. Where it could be read two ways, the reader asks.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { writeOds, writeXlsx } from 'hucre';
import { READY_MADE } from '../../site/pages/deck-maker/ready-made.js';
import { isAboutTable } from '../../site/scripts/decks/list/choices.js';
import { withAnswer } from '../../site/scripts/decks/list/edits.js';
import { fromDeck } from '../../site/scripts/decks/list/from-deck.js';
import { readFile } from '../../site/scripts/decks/list/read.js';
import { toDeck } from '../../site/scripts/decks/list/to-deck.js';
import { writeList } from '../../site/scripts/decks/list/write.js';
import { isQuestion } from '../../site/scripts/decks/remark.js';
import { spreadsheet, workbook } from '../support/workbook.js';

/** A deck is written `a|b / c|d`, with a note in braces. */
const written = (deck) =>
  deck
    .map(
      (entry) =>
        [entry.faces ?? entry]
          .flat()
          .map((face) => face.text ?? face)
          .join('|') + (entry.note ? ` {${entry.note}}` : ''),
    )
    .join(' / ');

async function read(content, name = 'list.txt', answer = {}) {
  const reading = await readFile(new File([content], name), answer);
  const made = toDeck(isAboutTable(answer) ? withAnswer(reading.list, answer) : reading.list);
  const remarks = [...reading.remarks, ...made.remarks];
  return { deck: written(made.deck), remarks, questions: remarks.filter(isQuestion) };
}

const SKY = 'lune|moon / soleil|sun / ciel|sky';

for (const [kind, content, deck = SKY] of [
  ['bullets under headings', '# Up\n- lune – moon\n- soleil – sun\n\n### More: air\n+ ciel – sky'],
  ['a word processor’s numbers', 'Learn these, please:\n1)\tlune - moon\n2)\tsoleil - sun\n5)\tciel - sky'],
  ['a checklist', '- [ ] lune: moon\n- [x] soleil: sun\n- [ ] ciel: sky'],
  [
    'a chat’s answer',
    'Here you are!\n\n1. **lune** – *moon*\n2. **soleil** – *sun*\n3. **ciel** – *sky*\n\nHave fun',
  ],
  ['bold terms with colons', '**lune:** moon\n**soleil:** sun\n**ciel:** sky'],
  ['links', '[lune](https://example.org/a) = moon\n[soleil](/b) = sun\nciel = sky'],
  [
    'two Markdown tables in prose',
    'Some words.\n\nLinks|Rechts\n-|-\nlune|moon\nsoleil|sun\n\nAnd one more, too.\n\nLinks|Rechts\n-|-\nciel|sky',
  ],
  [
    'a database’s table',
    '+----+------+\n| mot | sens |\n+----+------+\n| lune | moon |\n| soleil | sun |\n| ciel | sky |\n+----+------+',
  ],
  ['no-break spaces', 'lune\u00a0–\u00a0moon\nsoleil – sun\nciel\u00a0– sky'],
  ['arrows', 'lune → moon\nsoleil -> sun\nciel => sky'],
  ['separators of several kinds', 'lune= moon\nsoleil - sun\nciel: sky'],
  ['a separator of its own', 'lune ~~ moon\nsoleil ~~ sun\nciel ~~ sky'],
  ['double colons', 'lune::moon\nsoleil::sun\nciel::sky'],
  ['columns lined up with spaces', 'lune     moon\nsoleil   sun\nciel     sky'],
  ['leader dots', 'lune ........ moon\nsoleil ...... sun\nciel ........ sky'],
  ['a card a line, in blocks', 'lune\nmoon\n\nsoleil\nsun\n\nciel\nsky'],
  ['a definition list', 'lune\n: moon\n\nsoleil\n: sun\n\nciel\n: sky'],
  ['nested bullets', '- lune\n  - moon\n- soleil\n  - sun\n- ciel\n  - sky'],
  ['a list in one sentence', 'lune - moon, soleil - sun, ciel - sky'],
  ['a program’s dictionary', '{\n  "lune": "moon",\n  "soleil": "sun",\n  "ciel": "sky"\n}'],
  ['questions and answers', 'Q: Who ran?\nA: Ada\nQ: Who hid?\nA: Bo', 'Who ran?|Ada / Who hid?|Bo'],
  [
    'two scripts and only spaces',
    'доброе утро good morning\nлуна moon\nнебо the sky',
    'доброе утро|good morning / луна|moon / небо|the sky',
  ],
  ['forms with slashes', 'fly / flew / flown\nhide / hid / hidden', 'fly|flew|flown / hide|hid|hidden'],
  [
    'plurals before a dash',
    'der Mond, -e - moon\ndie Sonne, -n - sun',
    'der Mond, -e|moon / die Sonne, -n|sun',
  ],
  ['sums in CSV', '6x7=?,42\n8-3=?,5', '6x7=?|42 / 8-3=?|5'],
  ['sums with dashes', '9 - 2 = 7\n8 - 3 = 5', '9 - 2|7 / 8 - 3|5'],
  [
    'definitions of two lines',
    'tide\t- rises\n- falls\n\nreef\t- coral\n- shallow',
    'tide|- rises - falls / reef|- coral - shallow',
  ],
  ['one line, with a semicolon in a card', 'lune\tmoon;ciel\tsky; heaven;', 'lune|moon / ciel|sky; heaven'],
  ['Polish headings under a title', 'Lekcja 2;\nSłowo;Znaczenie\nlune;moon\nsoleil;sun\nciel;sky'],
  ['Arabic headings', 'الكلمة,المعنى\nlune,moon\nsoleil,sun\nciel,sky'],
  ['headings in an unknown script', 'სიტყვა,თარგმანი\nlune,moon\nsoleil,sun\nciel,sky'],
  [
    'a course’s columns',
    'Word ID,Lesson,French,Part of speech,English\n7,1,lune,nf,moon\n8,1,soleil,nm,sun\n9,2,ciel,nm,sky',
  ],
  [
    'an example',
    'Term\tMeaning\tExample sentence\nlune\tmoon\tLa lune luit.\nciel\tsky\t',
    'lune|moon {La lune luit.} / ciel|sky',
  ],
  [
    'a long last field',
    ['lune\tmoon', 'soleil\tsun', 'ciel\tsky']
      .map((row) => `${row}\t${row.repeat(40).replaceAll('\t', ' ')}`)
      .join('\n'),
  ],
  [
    'Anki’s headers, saved by a spreadsheet',
    '#separator:Semicolon;\n#html:true;\n#columns:Recto;Verso\n<i>lune</i>;moon\nsoleil;sun\nciel;sky',
  ],
  [
    'Anki’s raised and lowered text',
    '#html:true\nH<sub>2</sub>O\twater\nx<sup>-1</sup>\t2<sup>y/2</sup>',
    'H₂O|water / x⁻¹|2^(y/2)',
  ],
  [
    'Anki’s gaps',
    '#separator:tab\nBees make {{c1::honey}}\tbuzz\n{{c1::Owls::birds}} hoot\t',
    'Bees make …|honey / … (birds) hoot|Owls',
  ],
  ['UTF-16', Buffer.from('\ufefflune\tmoon\r\nsoleil\tsun\r\nciel\tsky', 'utf16le')],
]) {
  test(`${kind}: read with no question`, async () => {
    const reading = await read(content);
    assert.deepEqual([reading.deck, reading.questions], [deck, []]);
  });
}

for (const [kind, content, deck, other, name] of [
  ['bare hyphens', 'lune-moon\nsoleil-sun\nciel-sky', SKY, 'lune-moon / soleil-sun / ciel-sky'],
  [
    'translations in brackets',
    'lune (moon)\nsoleil (sun)\nciel (sky)',
    SKY,
    'lune (moon) / soleil (sun) / ciel (sky)',
  ],
  ['single spaces', 'lune moon\nsoleil sun\nciel sky', 'lune moon / soleil sun / ciel sky', SKY],
  ['a card a line', 'lune\nmoon\nsoleil\nsun\nciel\nsky', 'lune / moon / soleil / sun / ciel / sky', SKY],
  [
    'commas in a card',
    'lune,moon\nciel,sky, heaven',
    'lune|moon / ciel|sky, heaven',
    'lune|moon / ciel|sky|heaven',
  ],
  ['two likely separators', 'a: b - c\nd: e - f', 'a: b|c / d: e|f', 'a|b - c / d|e - f'],
  [
    'two lists side by side',
    'lune\tmoon\t\tciel\tsky\nsoleil\tsun\t\tnuit\tnight',
    `${SKY} / nuit|night`,
    'lune|moon|ciel|sky / soleil|sun|nuit|night',
  ],
  [
    'numbers that count up',
    '1 lune - moon\n2 soleil - sun\n3 ciel - sky',
    SKY,
    '1 lune|moon / 2 soleil|sun / 3 ciel|sky',
  ],
  [
    'numbers that are dates',
    '1. Mai - May Day\n24. Juni - St John’s',
    'Mai|May Day / Juni|St John’s',
    '1. Mai|May Day / 24. Juni|St John’s',
  ],
  ['a list that runs across', 'a,b,c,d,e\nv,w,x,y,z', 'a|v / b|w / c|x / d|y / e|z', 'a|e / v|z'],
  [
    'more columns than cards',
    '马\t馬\tma3\tmǎ\thorse\n鸟\t鳥\tniao3\tniǎo\tbird\n龙\t龍\tlong2\tlóng\tdragon',
    '马|horse / 鸟|bird / 龙|dragon',
    '马|馬|horse / 鸟|鳥|bird / 龙|龍|dragon',
  ],
  [
    'a column of numbers',
    '1;lune;moon\n2;soleil;sun\n3;ciel;sky',
    SKY,
    '1|lune|moon / 2|soleil|sun / 3|ciel|sky',
  ],
  [
    'a column of levels',
    'A1,lune,moon\nA2,soleil,sun\nB1,ciel,sky',
    SKY,
    'A1|lune|moon / A2|soleil|sun / B1|ciel|sky',
  ],
  [
    'a column of sentences',
    'lune\tmoon\tLa lune est ronde.\nciel\tsky\tLe ciel est bleu.',
    'lune|moon {La lune est ronde.} / ciel|sky {Le ciel est bleu.}',
    'lune|moon|La lune est ronde. / ciel|sky|Le ciel est bleu.',
  ],
  ['unknown headings', 'Sana,Käännös\nlune,moon\nsoleil,sun\nciel,sky', SKY, `Sana|Käännös / ${SKY}`],
  [
    'a title with the separator',
    'Sky - Above us\n\nlune - moon\nsoleil - sun\nciel - sky',
    SKY,
    `Sky|Above us / ${SKY}`,
  ],
  [
    'HTML with no header',
    '<b>lune</b>\tmoon\nsoleil\tsun\nciel\tsky',
    SKY.replace('lune', '<b>lune</b>'),
    SKY,
  ],
  [
    'Excel’s Western CSV',
    Buffer.from('forêt;forest\r\nété;summer\r\nfenêtre;window', 'latin1'),
    'forêt|forest / été|summer / fenêtre|window',
    'forкt|forest / йtй|summer / fenкtre|window',
  ],
  [
    'two sheets with lists',
    workbook({
      One: [
        ['a', 'b'],
        ['c', 'd'],
      ],
      Two: [
        ['e', 'f'],
        ['g', 'h'],
      ],
    }),
    'a|b / c|d',
    'e|f / g|h',
    'a.xlsx',
  ],
]) {
  test(`${kind}: one question, which offers the other reading`, async () => {
    const reading = await read(content, name);
    assert.deepEqual([reading.deck, reading.questions.length], [deck, 1]);
    const [{ offers, confirmation }] = reading.questions;
    const answered = await Promise.all(
      [confirmation, ...offers.map(({ answer }) => answer)].map((answer) => read(content, name, answer)),
    );
    assert.deepEqual(answered[0].questions, []);
    assert.equal(answered[0].deck, deck);
    assert.ok(
      answered.some((each) => each.deck === other),
      answered.map((each) => each.deck).join('\n'),
    );
  });
}

test('an encoding is shown with a word that depends on it, and the right one is on offer', async () => {
  for (const [encoding, hex, word] of [
    ['windows-1250', 'bff3b377', 'żółw'],
    ['windows-1256', 'dee3d1', 'قمر'],
    ['shift_jis', '82c282ab', 'つき'],
    ['gb18030', 'd4c2c1c1', '月亮'],
  ]) {
    const content = Buffer.concat([Buffer.from('a;b\r\n'), Buffer.from(hex, 'hex'), Buffer.from(';c')]);
    const [question] = (await read(content)).questions;
    assert.equal(question.row, 2);
    assert.ok(
      [question, ...question.offers].some(({ values }) => values.text === word),
      word,
    );
    assert.equal((await read(content, 'a.csv', { encoding })).deck, `a|b / ${word}|c`);
  }
});

const SHOWN = 'half|50% / agent|007 / square|x²';

test('an Excel workbook gives what it shows, and nothing that it hides', async () => {
  const format = (value, numFmt) => ({ value, style: { numFmt } });
  const bytes = await writeXlsx({
    sheets: [
      {
        name: 'Marks',
        hidden: true,
        rows: [
          ['Ada', 9],
          ['Bo', 4],
        ],
      },
      {
        name: 'Cards',
        rows: [
          ['half', 'key', 0.5],
          ['old', 'key', 'row'],
          ['agent', 'key', 7],
          ['square', 'key', 'x2'],
        ],
        columns: [{}, { hidden: true }, {}],
        rowDefs: new Map([[1, { hidden: true }]]),
        cells: new Map([
          ['0,2', format(0.5, '0%')],
          ['2,2', format(7, '000')],
          ['3,2', { richText: [{ text: 'x' }, { text: '2', font: { vertAlign: 'superscript' } }] }],
        ]),
      },
    ],
  });
  assert.deepEqual(await read(bytes, 'a.xlsx'), {
    deck: SHOWN,
    remarks: [{ phrase: 'hiddenLeftOut' }],
    questions: [],
  });
});

test('so does an ODS workbook', async () => {
  const cell = (text) =>
    `<table:table-cell office:value="1"><office:annotation><text:p>Hm</text:p></office:annotation><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, more = '') => `<table:table-row ${more}>${cells.map(cell).join('')}</table:table-row>`;
  const bytes = spreadsheet(
    `<table:table table:name="Marks" table:style-name="unseen">${row(['Ada', 9])}${row(['Bo', 4])}</table:table>
    <table:table table:name="Cards"><table:table-column/><table:table-column table:visibility="collapse"/>
      <table:table-header-rows>${row(['half', 'key', '50%'])}</table:table-header-rows>
      ${row(['old', 'key', 'row'], 'table:visibility="filter"')}${row(['agent', 'key', '007'])}
      ${row(['square', 'key', 'x<text:span text:style-name="raised">2</text:span>'])}
      <table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
    </table:table>`,
    `<style:style style:name="unseen"><style:table-properties table:display="false"/></style:style>
    <style:style style:name="raised"><style:text-properties style:text-position="super 58%"/></style:style>`,
  );
  assert.deepEqual(await read(bytes, 'a.ods'), {
    deck: SHOWN,
    remarks: [{ phrase: 'hiddenLeftOut' }],
    questions: [],
  });
});

test('workbooks that LibreOffice wrote give no comment, drawing or text under a merged cell', async () => {
  for (const name of ['libreoffice.ods', 'libreoffice.xlsx']) {
    const { deck } = await read(readFileSync(`test/fixtures/decks/${name}`), name, { sheet: 'Cards' });
    assert.equal(deck, 'half|50% / agent|007 / a 2 square|x² / fresh water|H₂O', name);
  }
});

test('the example in the empty box, and each ready-made deck, is read with no remark', async () => {
  const catalogues = readdirSync('site/locales').map(
    (name) => JSON.parse(readFileSync(`site/locales/${name}`)).decks,
  );
  for (const { listExample } of [JSON.parse(readFileSync('site/phrases/decks.json')), ...catalogues])
    assert.deepEqual((await read(listExample)).remarks, [], listExample);
  for (const { name, deck } of READY_MADE) {
    const list = fromDeck(deck, String);
    assert.deepEqual(toDeck(list), { deck, remarks: [] }, name);
    assert.deepEqual(await read(writeList(list)), { deck: written(deck), remarks: [], questions: [] });
  }
});

const each =
  (write, between = '\n') =>
  (rows) =>
    rows.map((cells, index) => write(cells, index + 1)).join(between);
const quotedCsv = (separator) =>
  each((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator), '\r\n');
const parted = (separator) => each((cells) => cells.join(separator));
const bars = each((cells) => `| ${cells.join(' | ')} |`);

/** How to write a deck, whether its cards may then have any punctuation, and the file's name. */
const FORMS = {
  clipboard: [parted('\t'), true],
  CSV: [quotedCsv(','), true],
  'CSV with semicolons': [quotedCsv(';'), true],
  'UTF-16': [(rows) => Buffer.from(`\ufeff${parted('\t')(rows)}`, 'utf16le'), true],
  Anki: [
    (rows) =>
      `#separator:tab\n#html:true\n${each((cells) => cells.map((cell) => `<div>${cell}</div>`).join('\t'))(rows)}`,
    true,
  ],
  'a Markdown table': [(rows) => `# Words\n| A | B |\n|---|---|\n${bars(rows)}`, true],
  xlsx: [(rows) => writeXlsx({ sheets: [{ name: 'A', rows }] }), true, 'a.xlsx'],
  ODS: [(rows) => writeOds({ sheets: [{ name: 'A', rows }] }), true, 'a.ods'],
  'one line': [each((cells) => cells.join('\t'), ';')],
  bullets: [each((cells) => `• ${cells.join(' – ')}`)],
  numbers: [each(([first, ...rest], number) => `${number}. **${first}**: ${rest.join(': ')}`)],
  blocks: [each((cells) => cells.join('\n'), '\n\n')],
  'a title and headings': [(rows) => `Week 1\n\nTerm,Definition\n${parted(',')(rows)}`],
  ...Object.fromEntries(
    [', ', ' = ', ' - ', ' / ', ' → ', '|', '@@'].map((sign) => [`“${sign}”`, [parted(sign)]]),
  ),
};

for (const [form, [write, takesPunctuation, name]] of Object.entries(FORMS)) {
  test(`random decks that are written as ${form} are read back`, async () => {
    const word = fc.string({ unit: fc.constantFrom(...'bkuzéñß'), minLength: 3, maxLength: 7 });
    const glue = fc.constantFrom(
      ' ',
      '-',
      '’',
      ...(takesPunctuation ? [', ', '; ', ' - ', ': ', ' "a" ', '='] : []),
    );
    const card = fc.oneof(
      word,
      fc.tuple(word, glue, word).map((parts) => parts.join('')),
    );
    const decks = fc.uniqueArray(fc.tuple(card, card), { minLength: 2, maxLength: 12, selector: String });
    const property = fc.asyncProperty(decks, async (rows) => {
      assert.equal((await read(await write(rows), name)).deck, written(rows));
    });
    await fc.assert(property, { seed: 1, numRuns: name ? 8 : 25 });
  });
}
