// Reads a list from text or from a file. It needs no page, and rejects with `Unusable`.
import { refuseIfLarger, Unusable } from '../remark.js';
import { megabytes } from '../sizes.js';
import type { Choices } from './choices.js';
import { type FileText, LIST_LIMITS, type Reading } from './list.js';

const WORKBOOKS = /\.(xls[xm]|ods)$/i;
const OTHER_DOCUMENTS = /\.(xls|xlsb|numbers|docx?|odt|rtf|pages|pdf|pptx?|html?|zip)$/i;

function refuseIfTooLong(text: string): void {
  if (text.length > LIST_LIMITS.textBytes)
    throw new Unusable({ phrase: 'textTooLong', values: { limit: megabytes(LIST_LIMITS.textBytes) } });
}

/** Reads what was pasted or typed. */
export async function readText(text: string, choices: Choices = {}): Promise<Reading> {
  refuseIfTooLong(text);
  return (await import('./text.js')).readLines(text, choices);
}

/** Reads cells that were copied from a spreadsheet, just as they are. */
export async function readCells(text: string): Promise<string[][]> {
  refuseIfTooLong(text);
  return (await import('./text.js')).cellsIn(text);
}

async function textOf(file: File, { encoding, sheet }: Choices): Promise<FileText> {
  const isWorkbook = WORKBOOKS.test(file.name);
  refuseIfLarger(file, isWorkbook ? LIST_LIMITS.workbookBytes : LIST_LIMITS.textBytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook) return (await import('./workbook.js')).readWorkbook(bytes, file.name, sheet);
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), remarks: [] };
  } catch {
    return (await import('./encoding.js')).decodeFile(bytes, encoding);
  }
}

/** Reads a workbook, or any file of text. */
export async function readFile(file: File, choices: Choices = {}): Promise<Reading> {
  const values = { name: file.name };
  if (/\.(apkg|colpkg)$/i.test(file.name)) throw new Unusable({ phrase: 'ankiPackage', values });
  if (OTHER_DOCUMENTS.test(file.name)) throw new Unusable({ phrase: 'otherDocument', values });
  const { text, remarks } = await textOf(file, choices);
  const reading = await readText(text, choices);
  if (!reading.list.rows.length) throw new Unusable({ phrase: 'emptyFile', values });
  return { ...reading, remarks: [...remarks, ...reading.remarks] };
}
