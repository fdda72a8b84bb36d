// Reads a list from text or from a file. It needs no page, and rejects with `Unusable`.
import { refuseIfLarger, type Remark, Unusable } from '../remark.js';
import { megabytes } from '../sizes.js';
import { readDirectives } from './directives.js';
import { LIST_LIMITS, type Reading } from './list.js';
import { breakIntoLines, formsIn, guessSeparator, type Separator } from './separators.js';
import { findList } from './shape.js';

/** What a decoder puts in place of bytes that are not UTF-8. */
const GARBLED = '\ufffd';
const OTHER_DOCUMENTS = /\.(xls|xlsb|ods|numbers|docx?|odt|rtf|pages|pdf|pptx?|html?|zip)$/i;

const aboutRows = (phrase: Remark['phrase'], rows: readonly number[]): Remark[] =>
  rows.map((row) => ({ phrase, row }));

/** A spreadsheet can leave thousands of rows of bare separators. */
function withoutEmptyEnd(text: string, forms: readonly string[]): string {
  const lines = text.split('\n');
  const hasCells = (line: string): string =>
    forms.reduce((rest, form) => rest.replaceAll(form, ''), line).trim();
  return lines.slice(0, lines.findLastIndex(hasCells) + 1).join('\n');
}

function listIn(records: string[][], remarks: readonly Remark[]): Reading {
  const reading = findList(records.slice(0, LIST_LIMITS.lines), records.length > LIST_LIMITS.lines);
  return { ...reading, remarks: [...reading.remarks, ...remarks] };
}

/** Reads what was pasted or typed: cells of a spreadsheet, CSV, Quizlet's export or Anki's. */
export async function readText(text: string, chosen?: Separator): Promise<Reading> {
  if (text.length > LIST_LIMITS.textBytes)
    throw new Unusable({ phrase: 'textTooLong', values: { limit: megabytes(LIST_LIMITS.textBytes) } });
  const lines = text.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const { body, hasMarkup, otherColumns, ...given } = readDirectives(breakIntoLines(lines, chosen));
  const separator = chosen ?? given.separator ?? guessSeparator(body);

  const { split } = await import('./delimited.js');
  const forms = formsIn(body, separator ?? 'tab');
  const { records, unclosed } = split(withoutEmptyEnd(body, forms), forms, LIST_LIMITS.lines + 1);
  const garbled = records.findIndex((cells) => cells.some((cell) => cell.includes(GARBLED)));
  if (garbled >= 0) throw new Unusable({ phrase: 'notUtf8', row: garbled + 1 });

  const plain = hasMarkup ? (await import('./markup.js')).withoutMarkup : String;
  const cells = records.map((record) =>
    record.filter((_, index) => !otherColumns.includes(index)).map(plain),
  );
  const reading = listIn(cells, aboutRows('unclosedQuote', unclosed));
  const isWhole = !reading.remarks.some(({ phrase }) => phrase === 'cutShort');
  return { ...reading, separator, title: given.title ?? reading.title, text: isWhole ? text : undefined };
}

async function readWorkbook(file: File): Promise<Reading> {
  refuseIfLarger(file, LIST_LIMITS.workbookBytes);
  const sheets = await (await import('./workbook.js')).readSheets(file);
  if (typeof sheets === 'string') throw new Unusable({ phrase: sheets, values: { name: file.name } });
  // A sheet of one column ahead of the list is a cover or instructions.
  const sheet = sheets.find(({ records: [first = []] }) => first.length > 1) ?? sheets[0];
  const { name = '', records = [], dated = [] } = sheet ?? {};
  const unread: Remark[] = sheets.length > 1 ? [{ phrase: 'oneSheetOnly', values: { name } }] : [];
  return listIn(records, [...unread, ...aboutRows('hasDate', dated)]);
}

async function readTextFile(file: File): Promise<Reading> {
  refuseIfLarger(file, LIST_LIMITS.textBytes);
  return readText(new TextDecoder().decode(await file.arrayBuffer()));
}

/** Reads a workbook, or any file of text. */
export async function readFile(file: File): Promise<Reading> {
  const values = { name: file.name };
  if (/\.(apkg|colpkg)$/i.test(file.name)) throw new Unusable({ phrase: 'ankiPackage', values });
  if (OTHER_DOCUMENTS.test(file.name)) throw new Unusable({ phrase: 'otherDocument', values });
  const reading = await (/\.xls[xm]$/i.test(file.name) ? readWorkbook(file) : readTextFile(file));
  if (!reading.list.rows.length) throw new Unusable({ phrase: 'emptyFile', values });
  return reading;
}
