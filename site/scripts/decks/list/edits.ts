// Changes to a list. Rows and columns are given by their places, from 0.
import { MOST_FACES } from '../../../../components/rules/deck.js';
import { type Column, type List, numbered, type Row } from './list.js';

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
  columns: list.columns.map((column, index) => (index === place ? { ...column, ...changes } : column)),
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

/** A list that was read again after an edit to its text keeps what its user had said of it. Another list does not. */
export function withChoicesOf(earlier: List, list: List): List {
  const keysOf = ({ rows }: List): string[] => rows.map(({ cells }) => cells.filter(Boolean).join('\t'));
  const [before, now] = [keysOf(earlier), keysOf(list)];
  const known = new Set(before);
  const shared = now.filter((key) => key && known.has(key)).length;
  if (!shared || 2 * shared < Math.min(before.length, now.length)) return list;
  const isSameTop = before[0] === now[0] || (before[1] === now[1] && !list.hasHeadings);
  return {
    rows: list.rows,
    hasHeadings: isSameTop ? earlier.hasHeadings : list.hasHeadings,
    columns: list.columns.map((column, index) => earlier.columns[index] ?? column),
  };
}
