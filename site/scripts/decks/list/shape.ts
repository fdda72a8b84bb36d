// Finds the list in a grid of cells, whatever kind of file the grid came from.
import { DECK_LIMITS } from '../../../../components/rules/deck.js';
import { quoted, type Remark } from '../remark.js';
import { tidy } from './cell.js';
import { guessColumns, looksLikeHeadings } from './headings.js';
import { commonest, LIST_LIMITS, numbered, type Reading, type Row } from './list.js';

/** How many rows may stand above the list. */
const MOST_ABOVE = 8;
/** A chat's code fence, and the rule under the headings of its tables. */
const DECORATION = /^(```\w*|:?-{3,}:?)?$/;
const BULLET = /^[-*•](\s|$)/;
const NUMBER = /^(\d+)[.)](\s|$)/;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** How many of the first rows are a title or the like: those above the headings, or lone cells above an empty row. */
function countAbove(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_ABOVE);
  const followsGap = (index: number): boolean =>
    (top[index]?.number ?? 0) - (top[index - 1]?.number ?? Infinity) > 1;
  const firstFull = top.findIndex((row) => filled(row).length > 1);
  const headings = top.findIndex(
    (row, index) => (index === firstFull || followsGap(index)) && looksLikeHeadings(row, rows[index + 1]),
  );
  if (headings >= 0) return headings;
  const isTable = commonest(rows.map((row) => filled(row).length)) > 1;
  return isTable
    ? Math.max(
        0,
        top.findLastIndex((_, index) => index <= firstFull && followsGap(index)),
      )
    : 0;
}

/** The rows without a word processor's bullets or numbers, if every one has them. */
function withoutMarkers(rows: readonly Row[]): Row[] | undefined {
  const firsts = rows.map(({ cells }) => cells[0] ?? '');
  const isNumbered = firsts.every((cell, index) => Number(NUMBER.exec(cell)?.[1]) === index + 1);
  const marker = isNumbered ? NUMBER : BULLET;
  const rest = rows.map(({ number, cells: [first = '', ...others] }) => ({
    number,
    cells: [first.replace(marker, ''), ...others],
  }));
  // In `1., first` the number is a card.
  const isMarked = rows.length > 1 && firsts.every((cell) => marker.test(cell));
  return isMarked && rest.some((row) => filled(row).length > 1) ? rest : undefined;
}

/** The places of the columns that have anything in them. */
function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, index) => cell && used.add(index));
  return [...used].sort((one, other) => one - other);
}

/** `isPartial` says that the source goes on below these records. */
export function findList(records: readonly (readonly string[])[], isPartial: boolean): Reading {
  const all = numbered(records.map((cells) => cells.map(tidy))).filter(
    ({ cells }) => !cells.every((cell) => DECORATION.test(cell)),
  );
  const above = all.splice(0, countAbove(all));
  const remarks: Remark[] = above.map((row) => ({
    phrase: 'aboveTheList',
    row: row.number,
    values: { text: quoted(filled(row).join(' ')) },
  }));

  const hasHeadings = looksLikeHeadings(all[0], all[1]);
  const kept = all.slice(0, DECK_LIMITS.entries + Number(hasHeadings));
  if (kept.length < all.length || isPartial) {
    const row = all[kept.length]?.number ?? records.length + 1;
    remarks.push({ phrase: 'cutShort', row, values: { limit: DECK_LIMITS.entries } });
  }

  const unmarked = withoutMarkers(kept);
  if (unmarked) remarks.push({ phrase: 'markersLeftOut' });
  const used = usedColumns(unmarked ?? kept);
  if (used.splice(LIST_LIMITS.columns).length)
    remarks.push({ phrase: 'columnsCut', values: { limit: LIST_LIMITS.columns } });
  const rows = (unmarked ?? kept).map(({ number, cells }) => ({
    number,
    cells: used.map((index) => cells[index] ?? ''),
  }));

  const [title, ...others] = above[0] ? filled(above[0]) : [];
  return {
    list: { columns: guessColumns(rows, hasHeadings), rows, hasHeadings },
    remarks,
    title: others.length ? undefined : title,
  };
}
