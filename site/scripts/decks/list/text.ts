// Loaded when it is first needed. Every list comes through here as text, a workbook's too.
import { type Offer, quoted, type Remark, Unusable } from '../remark.js';
import { tidy } from './cell.js';
import { type Choices, withChoices } from './choices.js';
import { hasCloze, withClozeOpened } from './cloze.js';
import { readDirectives } from './directives.js';
import { cut } from './layouts.js';
import { filled, LIST_LIMITS, type Reading } from './list.js';
import { withoutMarks, withoutRules } from './marks.js';
import { isSeparator } from './separators.js';
import { findList } from './shape.js';
import { type Candidate, weigh } from './weigh.js';

/** What a decoder puts in place of bytes that it cannot read. */
const GARBLED = '\ufffd';
const HTML = /<\/(?:b|i|u|p|em|strong|div|span|font|sup|sub|ruby)>|<br ?\/?>|<img src="|&nbsp;/i;
const MOST_CELLS = 200;

const cardsIn = (cells?: readonly string[]): string => filled(cells).map(quoted).join(' ↔ ');

/** Names the first row that the close readings differ on, and offers each of them. */
function aboutRivals(best: Candidate, rivals: readonly Candidate[]): Remark[] {
  const differsAt = ({ records }: Candidate): number =>
    Math.max(
      0,
      records.findIndex(
        (cells, place) =>
          filled(cells).length && filled(cells).join('\t') !== filled(best.records[place]).join('\t'),
      ),
    );
  const offers = rivals.map((rival): Offer => ({
    phrase: 'readAs',
    values: { text: cardsIn(rival.records[differsAt(rival)]) },
    answer: rival.layout,
  }));
  if (!rivals[0]) return [];
  const at = differsAt(rivals[0]);
  // A line that the best reading has made part of a row above is named by that row.
  const place = best.records.findLastIndex((cells, index) => index <= at && filled(cells).length);
  const values = { text: cardsIn(best.records[place]) };
  return [{ phrase: 'otherReading', row: place + 1, values, offers, confirmation: best.layout }];
}

/** Joining lines changes cards, so it is told even where nothing comes close to it. */
function aboutJoining({ layout, records }: Candidate, lines: readonly string[]): Remark[] {
  const place = records.findIndex((cells, index) => !filled(cells).length && lines[index]?.trim());
  if (layout.rowForm !== 'joined' || place < 0) return [];
  const offers = [{ phrase: 'keepApart', answer: { rowForm: 'lines' } }] as const;
  return [{ phrase: 'linesJoined', row: place + 1, offers }];
}

/** Anki's older exports have HTML and no header to say so. But a list may as well be about HTML. */
function aboutMarkup(records: readonly string[][]): Remark[] {
  const place = records.findIndex((cells) => HTML.test(cells.join()));
  if (place < 0) return [];
  const values = { text: quoted(records[place]?.find((cell) => HTML.test(cell)) ?? '') };
  const offers = [{ phrase: 'removeMarkup', answer: { hasMarkup: true } }] as const;
  return [{ phrase: 'mayBeMarkup', row: place + 1, values, offers, confirmation: { hasMarkup: false } }];
}

/** Web pages and word processors put no-break spaces round a separator. */
const withPlainSpaces = (line: string): string =>
  line.includes('\t') ? line : line.replace(/(?<=[-–—=/:,;])[\u00a0\u202f]|[\u00a0\u202f](?=[-–—=/])/g, ' ');

/** The lines that are looked at. Those of bare separators, of which a spreadsheet can leave thousands, count as empty. */
function firstLines(text: string): { head: string; isPartial: boolean } {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|[\n\u2028\u2029]/);
  const isPartial = lines.splice(LIST_LIMITS.lines).some((line) => /[^\s,;"|]/.test(line));
  return {
    head: lines.map((line) => (/[^\s,;|]/.test(line) ? withPlainSpaces(line) : '')).join('\n'),
    isPartial,
  };
}

export async function readLines(source: string, choices: Choices): Promise<Reading> {
  const { head, isPartial } = firstLines(source);
  const { body, otherColumns, ...given } = readDirectives(head);
  const { text, ruledRow } = withoutRules(body);
  const declared: Choices = given.separator
    ? { separator: given.separator, rowForm: 'lines', keepsMarks: true }
    : { separator: ruledRow ? 'bar' : undefined };
  const unmarked = withoutMarks(text);
  const [best, ...rivals] = weigh(text, unmarked, withChoices(declared, choices));
  const { layout } = best;
  const marks = layout.keepsMarks ? { text, remarks: [], title: undefined } : unmarked;

  const { records, unclosed = [] } = cut(marks.text, layout);
  const garbled = records.findIndex((cells) => cells.some((cell) => cell.includes(GARBLED)));
  if (garbled >= 0) throw new Unusable({ phrase: 'notUtf8', row: garbled + 1 });

  const hasMarkup = choices.hasMarkup ?? given.hasMarkup;
  const plain = hasMarkup ? (await import('./markup.js')).withoutMarkup : String;
  const fields = records.slice(0, 2 * LIST_LIMITS.lines).map((cells) =>
    cells
      .slice(0, MOST_CELLS)
      .filter((_, index) => !otherColumns.includes(index))
      .map(plain),
  );
  const reading = findList(fields.map(withClozeOpened), {
    isPartial,
    headingsRow: given.headingsRow ?? ruledRow,
    areTwoCards: fields.some((cells) => cells.some(hasCloze)),
  });

  const remarks = [
    ...(reading.list.rows.length > 1 ? aboutRivals(best, rivals) : []),
    ...(rivals.length ? [] : aboutJoining(best, marks.text.split('\n'))),
    ...(hasMarkup === undefined ? aboutMarkup(records) : []),
    ...marks.remarks.map((remark) =>
      choices.keepsMarks === false ? { ...remark, confirmation: undefined } : remark,
    ),
    ...reading.remarks,
    ...unclosed.map((row): Remark => ({ phrase: 'unclosedQuote', row })),
  ];
  return {
    list: reading.list,
    remarks,
    separator: isSeparator(layout.separator) ? layout.separator : undefined,
    title: given.title ?? marks.title ?? reading.title,
    text: remarks.some(({ phrase }) => phrase === 'cutShort') ? undefined : source.replace(/\r\n?/g, '\n'),
  };
}

/** The cells that a spreadsheet puts on the clipboard. */
export const cellsIn = (text: string): string[][] =>
  cut(firstLines(text).head.replace(/\n$/, ''), { separator: 'tab', rowForm: 'lines' }).records.map((cells) =>
    cells.map(tidy),
  );
