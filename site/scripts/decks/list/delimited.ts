import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { literally } from './signs.js';

export interface Split {
  readonly records: string[][];
  /** The numbers of the rows that open a quotation and never close it. */
  readonly unclosed?: number[];
}

function parseIfWellQuoted(text: string, delimiter: string[]): string[][] | undefined {
  try {
    return parse(text, { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

export const anyOf = (forms: readonly string[]): RegExp => new RegExp(forms.map(literally).join('|'));

/** Whether a cell starts with a quotation mark. */
export const hasQuoting = (text: string, delimiter: string[]): boolean =>
  new RegExp(`(?:^|${anyOf(delimiter).source}) {0,8}"`, 'm').test(text);

/** Splits text into cells. Quotes are read as CSV's wherever they can be, and are text elsewhere. */
export function split(text: string, delimiter: string[]): Split {
  const isQuoted = hasQuoting(text, delimiter);
  const whole = isQuoted && parseIfWellQuoted(text, delimiter);
  if (whole) return { records: whole };

  // Line by line, a stray quote cannot swallow the rows below it.
  const pattern = anyOf(delimiter);
  const records = text.split('\n').map((line) => {
    const quoted = isQuoted && line.includes('"') ? parseIfWellQuoted(line, delimiter) : undefined;
    return quoted?.[0] ?? line.split(pattern).map((cell) => cell.trim());
  });
  const isUnclosed = (cell: string): boolean => cell.lastIndexOf('"') === 0;
  return { records, unclosed: records.flatMap((cells, index) => (cells.some(isUnclosed) ? index + 1 : [])) };
}
