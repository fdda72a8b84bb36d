// Loaded when it is first needed.
import { CsvError, type Options, parse } from 'csv-parse/browser/esm/sync';

export interface Split {
  readonly records: string[][];
  /** The numbers of the rows that open a quotation and never close it. */
  readonly unclosed: number[];
}

function parseIfWellQuoted(text: string, options: Options): string[][] | undefined {
  try {
    return parse(text, options);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Splits up to `mostLines` of text into cells. Quotes are read as CSV's wherever they can be, and are text elsewhere. */
export function split(text: string, delimiter: string[], mostLines: number): Split {
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true, to: mostLines };
  const whole = parseIfWellQuoted(text, options);
  if (whole) return { records: whole, unclosed: [] };

  // Line by line, a stray quote cannot swallow the rows below it.
  const records = text.split('\n', mostLines).map((line) => {
    const [cells = []] = parseIfWellQuoted(line, options) ?? parse(line, { ...options, quote: false });
    return cells;
  });
  const isUnclosed = (cell: string): boolean => cell.lastIndexOf('"') === 0;
  return { records, unclosed: records.flatMap((cells, index) => (cells.some(isUnclosed) ? index + 1 : [])) };
}
