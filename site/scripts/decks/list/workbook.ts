// Loaded when it is first needed.
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook, { type SheetData } from 'read-excel-file/universal';
import { LIST_LIMITS } from './list.js';

export interface Sheet {
  readonly name: string;
  readonly records: string[][];
  /** The numbers of the rows with a date. Excel makes one of `1/2`, and keeps no trace of what was typed. */
  readonly dated: number[];
}

/** Unpacks to about a thousand times this at the most, before the limit is looked at again. */
const STEP_BYTES = 4096;
const PLACED = /<(?:\w+:)?(row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*?(\/?)>/g;
const EXCEL_ROWS = 2 ** 20;
const FURTHEST = { row: 20_000, column: 'AZ' };

/** The workbook's XML, by its real size: a zip's own figures may lie. Undefined when there is too much. */
function unpack(zip: Uint8Array): Map<string, Uint8Array<ArrayBuffer>[]> | undefined {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const unzip = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    if (size > LIST_LIMITS.unpackedBytes) return undefined;
  }
  return parts;
}

/** The library fills in every cell up to the furthest, so a single one far out would take gigabytes. */
function sprawls(xml: string): boolean {
  for (const [, tag, column = '', row, isEmpty] of xml.matchAll(PLACED)) {
    const isFarOut = Number(row) > FURTHEST.row || column.padStart(3) > FURTHEST.column.padStart(3);
    if (Number(row) > EXCEL_ROWS || (tag === 'c' && !isEmpty && isFarOut)) return true;
  }
  return false;
}

function cellText(value: unknown): string {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.000Z|^1899-12-3.T|:00.000Z/g, '')
      .replace('T', ' ');
  // Excel shows 15 digits, and so hides the error in 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

function sheetOf(name: string, data: SheetData): Sheet {
  const rows = data.slice(0, LIST_LIMITS.lines + 1);
  return {
    name,
    records: rows.map((cells) => cells.map(cellText)),
    dated: rows.flatMap((cells, index) => (cells.some((cell) => cell instanceof Date) ? index + 1 : [])),
  };
}

/** The sheets of an `.xlsx` file that have anything on them, or why it cannot be read. */
export async function readSheets(file: Blob): Promise<Sheet[] | 'workbookTooLarge' | 'notAWorkbook'> {
  try {
    const parts = unpack(new Uint8Array(await file.arrayBuffer()));
    if (!parts) return 'workbookTooLarge';
    const files: Record<string, Uint8Array> = {};
    for (const [name, chunks] of parts) {
      const xml = (files[name] = new Uint8Array(await new Blob(chunks).arrayBuffer()));
      if (sprawls(strFromU8(xml))) return 'workbookTooLarge';
    }
    // Given compressed parts, the library would start a worker from a `blob:`, which the page's policy forbids.
    const sheets = await readWorkbook(zipSync(files, { level: 0 }));
    return sheets.filter(({ data }) => data.length).map(({ sheet, data }) => sheetOf(sheet, data));
  } catch {
    return 'notAWorkbook';
  }
}
