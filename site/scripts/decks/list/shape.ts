// Finds the list in a grid of cells: what stands above it, its headings, and its columns.
import { DECK_LIMITS } from '../../../../components/rules/deck.js';
import { quoted, type Remark } from '../remark.js';
import { tidy } from './cell.js';
import { guessColumns } from './columns.js';
import { guessHeadings } from './headings.js';
import { usedColumns } from './layouts.js';
import { commonest, filled, LIST_LIMITS, numbered, type Reading, type Row } from './list.js';

/** What the source itself says of the grid. */
interface Known {
  /** Whether it goes on below these records. */
  readonly isPartial: boolean;
  readonly headingsRow?: number;
  readonly areTwoCards?: boolean;
}

/** How many rows may stand above the list. */
const MOST_ABOVE = 8;

const widthOf = ({ cells }: Row): number => filled(cells).length;

/** How many of the first rows are a title or the like: those above clear headings, or lone cells above a table. */
function countAbove(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_ABOVE);
  const followsGap = (index: number): boolean =>
    (top[index]?.number ?? 0) - (top[index - 1]?.number ?? Infinity) > 1;
  const usual = commonest(rows.map(widthOf)) ?? 0;
  const firstFull = top.findIndex((row) => widthOf(row) > 1);
  const firstWide = top.findIndex((row) => widthOf(row) >= usual);
  const headings = top.findIndex((row, index) => {
    const mayStart = index === firstFull || index === firstWide || followsGap(index);
    if (!mayStart || widthOf(row) < 2) return false;
    const { hasHeadings, headingsGuess } = guessHeadings(rows.slice(index));
    return hasHeadings && (headingsGuess === 'clear' || (index === firstFull && index > 0));
  });
  if (headings >= 0) return headings;
  // A lone word in small letters, right above the rest, more likely lacks its translation.
  const isTitle = (row: Row, index: number): boolean =>
    index < firstFull && (followsGap(index + 1) || !/^\p{Ll}/u.test(filled(row.cells).join()));
  return usual > 1 ? top.findLastIndex(isTitle) + 1 : 0;
}

export function findList(records: readonly (readonly string[])[], known: Known): Reading {
  const all = numbered(records.map((cells) => cells.map(tidy))).filter(widthOf);
  const given = all.findIndex(({ number }) => number === known.headingsRow);
  const above = all.splice(0, given >= 0 ? given : countAbove(all));
  const remarks: Remark[] = above.map(({ number, cells }) => ({
    phrase: 'aboveTheList',
    row: number,
    values: { text: quoted(filled(cells).join(' ')) },
  }));

  const headings = given >= 0 ? ({ hasHeadings: true, headingsGuess: 'clear' } as const) : guessHeadings(all);
  // Each page or section of a list may have the headings again.
  const top = headings.hasHeadings && all[0]?.cells.join('\t');
  const body = all.filter(({ cells }, index) => !index || cells.join('\t') !== top);
  const kept = body.slice(0, DECK_LIMITS.entries + Number(headings.hasHeadings));
  if (kept.length < body.length || known.isPartial) {
    const row = body[kept.length]?.number ?? LIST_LIMITS.lines + 1;
    remarks.push({ phrase: 'cutShort', row, values: { limit: DECK_LIMITS.entries } });
  }

  const used = usedColumns(kept.map(({ cells }) => cells));
  if (used.splice(LIST_LIMITS.columns).length)
    remarks.push({ phrase: 'columnsCut', values: { limit: LIST_LIMITS.columns } });
  const rows = kept.map(({ number, cells }) => ({ number, cells: used.map((index) => cells[index] ?? '') }));

  const [title, ...others] = filled(above[0]?.cells);
  return {
    list: { columns: guessColumns({ rows, ...headings }, known.areTwoCards), rows, ...headings },
    remarks,
    title: others.length ? undefined : title,
  };
}
