/** With up to sixteen values a row, a statement stays under SQLite's limit of 32,766. */
const ROWS_A_STATEMENT = 2000;

export function* inChunks<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT)
    yield rows.slice(start, start + ROWS_A_STATEMENT);
}
