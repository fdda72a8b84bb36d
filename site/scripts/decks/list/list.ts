import type { Remark } from '../remark.js';
import { MB } from '../sizes.js';
import type { Separator } from './separators.js';

export interface Row {
  /** Its place in what was pasted or chosen, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export const COLUMN_USES = ['card', 'note', 'nothing'] as const;

/** How the reader came by something that its user has not settled. A close guess is asked about. */
export const GUESSES = ['clear', 'close'] as const;
export type Guess = (typeof GUESSES)[number];

export interface Column {
  readonly use: (typeof COLUMN_USES)[number];
  readonly lang?: string;
  readonly guess?: Guess;
}

/** A table of text, from which a deck is made. Each row has a cell for each column. */
export interface List {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  /** Whether the first row names the columns. */
  readonly hasHeadings: boolean;
  readonly headingsGuess?: Guess;
}

/** A list, and what was learnt in reading it. */
export interface Reading {
  readonly list: List;
  /** What was left out or changed, and what is in doubt. */
  readonly remarks: readonly Remark[];
  readonly title?: string;
  readonly separator?: Separator;
  /** The text that was read, unless the list is only a part of it. */
  readonly text?: string;
}

/** The text in a file, and what there is to say of how it was got. */
export interface FileText {
  readonly text: string;
  readonly remarks: readonly Remark[];
}

export const LIST_LIMITS = {
  columns: 12,
  /** Empty ones included. Nothing below is looked at. */
  lines: 4000,
  sheets: 12,
  sheetColumns: 52,
  textBytes: 2 * MB,
  workbookBytes: 10 * MB,
  /** Of a workbook's cells and styles, once unpacked. */
  unpackedBytes: 8 * MB,
};

export const cardRows = ({ rows, hasHeadings }: List): readonly Row[] => rows.slice(hasHeadings ? 1 : 0);

export const numbered = (records: readonly (readonly string[])[]): Row[] =>
  records.map((cells, index) => ({ number: index + 1, cells }));

export const filled = (cells: readonly string[] = []): string[] => cells.filter(Boolean);

/** The commonest of some values. Of two as common, the greater. */
export function commonest<T extends number | string>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([one, ones], [other, others]) => others - ones || (other > one ? 1 : -1))[0]?.[0];
}

export const mean = (numbers: readonly number[]): number =>
  numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);

/** From 0 to 1. Of no items, 0. */
export const shareOf = <T>(items: readonly T[], test: (item: T, index: number) => unknown): number =>
  items.filter(test).length / (items.length || 1);
