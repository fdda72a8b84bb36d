import { type Options, type Stringifier, stringify } from 'csv-stringify';

/** A stream that turns rows into CSV that is safe to open in a spreadsheet. */
export function toCsv(columns: Options['columns']): Stringifier {
  return stringify({
    header: true,
    columns,
    // Without the mark, Excel reads names in the wrong encoding; without the escape, it runs some as formulas.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
