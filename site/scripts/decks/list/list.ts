import type { Remark } from '../remark.js';
import { MB } from '../sizes.js';
import type { Separator } from './separators.js';

export interface Row {
  /** Its place in what was pasted or chosen, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export const COLUMN_USES = ['card', 'note', 'nothing'] as const;

export interface Column {
  readonly use: (typeof COLUMN_USES)[number];
  readonly lang?: string;
}

/** A table of text, from which a deck is made. Each row has a cell for each column. */
export interface List {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Whether the first row names the columns. */
  readonly hasHeadings: boolean;
}

/** A list, and what was learnt in reading it. */
export interface Reading {
  readonly list: List;
  /** What was left out or changed. */
  readonly remarks: readonly Remark[];
  readonly title?: string;
  readonly separator?: Separator;
  /** The text that was read, unless the list is only a part of it. */
  readonly text?: string;
}

export const LIST_LIMITS = {
  columns: 12,
  /** Empty ones included. Nothing below is looked at. */
  lines: 4000,
  textBytes: 2 * MB,
  workbookBytes: 10 * MB,
  /** Of a workbook's cells and styles, once unpacked. */
  unpackedBytes: 8 * MB,
};

export const cardRows = ({ rows, hasHeadings }: List): readonly Row[] => rows.slice(hasHeadings ? 1 : 0);

export const numbered = (records: readonly (readonly string[])[]): Row[] =>
  records.map((cells, index) => ({ number: index + 1, cells }));

/** The commonest of some numbers. Of two as common, the greater. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [first] = [...counts].sort(([one, ones], [other, others]) => others - ones || other - one);
  return first?.[0] ?? 0;
}
