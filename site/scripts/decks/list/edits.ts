// Changes to a list. Rows and columns are given by their places, from 0.
import { DECK_LIMITS, MOST_FACES } from '../../../../components/rules/deck.js';
import { languageNamed } from '../languages.js';
import type { Answer, Choices } from './choices.js';
import { type Column, filled, type List, LIST_LIMITS, numbered, type Row } from './list.js';
import { isSeparator, SEPARATORS } from './separators.js';

const withRecords = (list: List, records: readonly (readonly string[])[]): List => ({
  ...list,
  rows: numbered(records),
});
const recordsOf = ({ rows }: List): (readonly string[])[] => rows.map(({ cells }) => cells);

export const isBlank = ({ cells }: Row): boolean => cells.every((cell) => !cell.trim());

export function withCell(list: List, place: number, column: number, cell: string): List {
  const change = (row: Row): Row => ({
    ...row,
    cells: row.cells.map((old, at) => (at === column ? cell : old)),
  });
  return { ...list, rows: list.rows.map((row, index) => (index === place ? change(row) : row)) };
}

export const withColumn = (list: List, place: number, changes: Partial<Column>): List => ({
  ...list,
  columns: list.columns.map((column, index) =>
    index === place ? { ...column, ...changes, guess: undefined } : column,
  ),
});

/** Adds rows in place of any blank ones at the end. */
export function withRows(list: List, added: readonly (readonly string[])[]): List {
  const kept = recordsOf(list).slice(0, list.rows.findLastIndex((row) => !isBlank(row)) + 1);
  return withRecords(list, [
    ...kept,
    ...added.map((cells) => list.columns.map((_, index) => cells[index] ?? '')),
  ]);
}

export const withNewRow = (list: List): List =>
  withRecords(list, [...recordsOf(list), list.columns.map(() => '')]);

export const withoutRow = (list: List, place: number): List =>
  withRecords(
    list,
    recordsOf(list).filter((_, index) => index !== place),
  );

export const hasRoomForCards = ({ columns }: List): boolean =>
  columns.filter(({ use }) => use === 'card').length < MOST_FACES;

export const withNewColumn = (list: List, use: Column['use']): List => ({
  ...list,
  columns: [...list.columns, { use }],
  rows: list.rows.map((row) => ({ ...row, cells: [...row.cells, ''] })),
});

/** Puts a block of cells over the table, from one cell on. The table grows to hold it, as far as its limits allow. */
export function withBlock(
  list: List,
  place: number,
  column: number,
  block: readonly (readonly string[])[],
): List {
  const width = Math.min(LIST_LIMITS.columns, column + Math.max(...block.map(({ length }) => length)));
  const height = Math.min(DECK_LIMITS.entries + Number(list.hasHeadings), place + block.length);
  let wide = list;
  while (wide.columns.length < width) wide = withNewColumn(wide, hasRoomForCards(wide) ? 'card' : 'nothing');
  const records = Array.from({ length: Math.max(height, list.rows.length) }, (_, row) =>
    wide.columns.map((_, at) => block[row - place]?.[at - column] ?? wide.rows[row]?.cells[at] ?? ''),
  );
  return withRecords(wide, records);
}

/** Headings are the first row with several cells, so a title above them goes. One that names a language gives it to its column. */
export function withHeadings(list: List, hasHeadings: boolean): List {
  const top = hasHeadings ? list.rows.findIndex(({ cells }) => filled(cells).length > 1) : 0;
  const rows = list.rows.slice(Math.max(0, top));
  const columns = list.columns.map((column, index) => {
    const named = languageNamed(rows[0]?.cells[index] ?? '');
    if (hasHeadings) return { ...column, lang: column.lang ?? named };
    return column.guess && column.lang === named ? { ...column, lang: undefined } : column;
  });
  return { columns, rows, hasHeadings };
}

/** The list after an answer about its headings or a column. Any other answer needs the text to be read again. */
export function withAnswer(list: List, { hasHeadings, column, use }: Answer): List {
  if (hasHeadings !== undefined) return withHeadings(list, hasHeadings);
  return column === undefined ? list : withColumn(list, column, { use });
}

/** Whether two lists of lines or rows have enough in common for one to be an edit of the other. */
function isEditOf(before: readonly string[], now: readonly string[]): boolean {
  const [known, present] = [new Set(filled(before)), filled(now)];
  const shared = present.filter((key) => known.has(key)).length;
  return shared > 0 && 2 * shared >= Math.min(known.size, present.length);
}

/** Choices hold for a text as it is edited. Another text keeps only a chosen separator, unless it plainly has none. */
export function choicesAfterEdit(choices: Choices, before: string, now: string): Choices {
  const lines = now.split('\n');
  if (isEditOf(before.split('\n'), lines)) return choices;
  const { separator } = choices;
  const fits =
    isSeparator(separator) && (lines.length < 3 || SEPARATORS[separator].some((form) => now.includes(form)));
  return fits ? { separator } : {};
}

/** A list that was read again after an edit to its text keeps what its user had said of it. Another list does not. */
export function withChoicesOf(earlier: List, list: List): List {
  const keysOf = ({ rows }: List): string[] => rows.map(({ cells }) => filled(cells).join('\t'));
  const [before, now] = [keysOf(earlier), keysOf(list)];
  if (!isEditOf(before, now)) return list;
  const columns = list.columns.map((column, index) => {
    const old = earlier.columns[index];
    return old && !old.guess ? old : column;
  });
  const top = keysOf(withHeadings(list, earlier.hasHeadings));
  const isSameTop = before[0] === top[0] || (before[1] === top[1] && !list.hasHeadings);
  const isSettled = isSameTop && !earlier.headingsGuess;
  return isSettled ? withHeadings({ ...list, columns }, earlier.hasHeadings) : { ...list, columns };
}
