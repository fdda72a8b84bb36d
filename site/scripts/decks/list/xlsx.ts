// Loaded when it is first needed.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { type Cell, type CellValue, formatValue, readXlsx, type Sheet as XlsxSheet } from 'hucre';
import { LIST_LIMITS } from './list.js';
import { type Sheet, TooLarge, type Workbook } from './sheet.js';
import { shifted } from './shifted.js';

const PLACED = /<(?:\w+:)?(row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*?(\/?)>/g;
const EXCEL_ROWS = 2 ** 20;
const FURTHEST = { row: 20_000, column: 'AZ' };
/** Excel shows this format as its user's country writes dates. */
const LOCAL_DATE = /^m+[/-]d+[/-]y+$/;

const WORKBOOK_TYPE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument';
/** The library reads only a zip, so the parts that were checked go back in one, with these. */
const PACKAGE = {
  '[Content_Types].xml': strToU8('<Types/>'),
  '_rels/.rels': strToU8(
    `<Relationships><Relationship Id="book" Type="${WORKBOOK_TYPE}" Target="xl/workbook.xml"/></Relationships>`,
  ),
};

/** The library fills in every cell up to the furthest, so a single one far out would take gigabytes. */
function sprawls(xml: string): boolean {
  for (const [, tag, column = '', row, isEmpty] of xml.matchAll(PLACED)) {
    const isFarOut = Number(row) > FURTHEST.row || column.padStart(3) > FURTHEST.column.padStart(3);
    if (Number(row) > EXCEL_ROWS || (tag === 'c' && !isEmpty && isFarOut)) return true;
  }
  return false;
}

function shown(value: CellValue, cell?: Cell): string {
  if (cell?.richText) return cell.richText.map(({ text, font }) => shifted(text, font?.vertAlign)).join('');
  if (value === null || typeof value === 'string') return value ?? '';
  if (typeof value === 'boolean') return String(value).toUpperCase();
  const format = cell?.style?.numFmt ?? 'General';
  if (value instanceof Date) return formatValue(value, LOCAL_DATE.test(format) ? 'yyyy-mm-dd' : format);
  // Excel shows 15 digits, and so hides the error in 0.1 + 0.2.
  return format === 'General' ? String(Number(value.toPrecision(15))) : formatValue(value, format);
}

/** Empties what merged cells cover, which LibreOffice keeps. */
function clearCovered({ rows, merges = [] }: XlsxSheet): void {
  // Merged cells do not overlap in a real file, so their number of rows is bounded by the sheet's cells.
  let rowsLeft = rows.length * LIST_LIMITS.sheetColumns;
  for (const { startRow, endRow, startCol, endCol } of merges) {
    for (const [offset, values] of rows.slice(startRow, endRow + 1).entries()) {
      if (--rowsLeft < 0) throw new TooLarge();
      values.fill(null, offset ? startCol : startCol + 1, endCol + 1);
    }
  }
}

function sheetOf(sheet: XlsxSheet): Sheet & { hasHidden: boolean } {
  clearCovered(sheet);
  const { name, rows, cells, columns, rowDefs } = sheet;
  const isHidden = (row: number, column: number): boolean =>
    Boolean(rowDefs?.get(row)?.hidden || columns?.[column]?.hidden);
  const visible = rows.map((values, row) =>
    values.map((value, column) => (isHidden(row, column) ? null : value)),
  );
  return {
    name,
    records: visible.map((values, row) =>
      values.map((value, column) => (value === null ? '' : shown(value, cells?.get(`${row},${column}`)))),
    ),
    dated: visible.flatMap((values, row) => (values.some((value) => value instanceof Date) ? row + 1 : [])),
    hasHidden: rows.some((values, row) =>
      values.some((value, column) => value !== null && isHidden(row, column)),
    ),
  };
}

export async function readXlsxParts(parts: Record<string, Uint8Array>): Promise<Workbook> {
  if (Object.values(parts).some((xml) => sprawls(strFromU8(xml)))) throw new TooLarge();
  let [shownSheets, hasHidden] = [0, false];
  const workbook = await readXlsx(zipSync({ ...PACKAGE, ...parts }, { level: 0 }), {
    readStyles: true,
    maxRows: LIST_LIMITS.lines + 1,
    range: `A1:${FURTHEST.column}${FURTHEST.row}`,
    sheets({ hidden, veryHidden }) {
      if (!hidden && !veryHidden) return ++shownSheets <= LIST_LIMITS.sheets;
      hasHidden = true;
      return false;
    },
  });
  const sheets = workbook.sheets.map(sheetOf);
  return { sheets, hasHidden: hasHidden || sheets.some((sheet) => sheet.hasHidden) };
}
