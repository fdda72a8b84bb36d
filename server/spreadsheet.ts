import { type Options, type Stringifier, stringify } from 'csv-stringify';

/** Excel splits a CSV at its region's list separator. That is a semicolon wherever the comma is taken, and in Arabic. */
const separatorFor = (language: string): string =>
  language === 'ar' || (0.5).toLocaleString(language).includes(',') ? ';' : ',';

/** A stream that turns rows into CSV that is safe to open in a spreadsheet. With no `columns`, the first row is the headings. */
export function toCsv(columns?: Options['columns'], language = 'en'): Stringifier {
  return stringify({
    header: Boolean(columns),
    columns,
    delimiter: separatorFor(language),
    // Without the mark, Excel reads names in the wrong encoding; without the escape, it runs some as formulas.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
