// Cuts a text into rows of cells, in a given way. An empty record stands for each line that has no row, so rows keep their numbers.
import type { Layout } from './choices.js';
import { anyOf, split, type Split } from './delimited.js';
import { filled, LIST_LIMITS } from './list.js';
import { formsIn, isSeparator } from './separators.js';
import { SIGNS, strongestSign } from './signs.js';

const trimmed = (cells: readonly string[]): string[] => cells.map((cell) => cell.trim());

const patternOf = (text: string, separator: string): RegExp =>
  isSeparator(separator)
    ? anyOf(formsIn(text, separator))
    : (SIGNS.find((sign) => sign.separator === separator)?.pattern ?? anyOf([separator]));

/** The places of the lines in each run between empty ones. */
export function blocksOf(lines: readonly string[]): number[][] {
  const blocks: number[][] = [];
  for (const [place, line] of lines.entries()) {
    if (!line.trim()) continue;
    if (lines[place - 1]?.trim()) blocks.at(-1)?.push(place);
    else blocks.push([place]);
  }
  return blocks;
}

/** Whether empty lines part the text into sets of cards, of two to four lines each. One block may be a title. */
export const isInSets = (blocks: readonly number[][]): boolean =>
  blocks.filter(({ length }) => length > 1).length > Math.max(1, blocks.length / 2) &&
  blocks.every(({ length }) => length <= 4);

/** A card a line: each block is a row, or else each two lines are. */
function stacked(lines: readonly string[]): string[][] {
  const blocks = blocksOf(lines);
  const places = blocks.flat();
  const title = places.length % 2 ? [places.splice(0, 1)] : [];
  const pairs = places.flatMap((_, index) => (index % 2 ? [] : [places.slice(index, index + 2)]));
  const sets = new Map((isInSets(blocks) ? blocks : [...title, ...pairs]).map((set) => [set[0], set]));
  // Markdown starts a definition with a colon.
  const cardAt = (place: number): string => (lines[place] ?? '').replace(/^:\s/, '').trim();
  return lines.map((_, place) => sets.get(place)?.map(cardAt) ?? []);
}

function splitOnce(line: string, pattern: RegExp): string[] {
  const match = pattern.exec(line);
  return match ? [line.slice(0, match.index), line.slice(match.index + match[0].length)] : [line];
}

/** Each line with no separator, under a row or another such line, is the rest of that row. */
function joined(lines: readonly string[], pattern: RegExp): string {
  const result = [...lines];
  for (const block of blocksOf(lines)) {
    let start: number | undefined;
    for (const place of block) {
      if (pattern.test(lines[place] ?? '')) start = place;
      else if (start !== undefined) result[start] += ` ${result.splice(place, 1, '').join().trim()}`;
    }
  }
  return result.join('\n');
}

/** A semicolon, or failing that a comma, ends a row only where another row follows, since a card may hold one. */
function brokenIntoLines(line: string, pattern: RegExp): string {
  const ends = line.includes(';') ? /;(?=([^;]*))/g : /,(?=([^,]*))/g;
  return line
    .trim()
    .replace(/;$/, '')
    .replace(ends, (end, next: string) => (pattern.test(next) ? '\n' : end));
}

/** The places of the columns that have anything in them. */
export function usedColumns(records: readonly (readonly string[])[]): number[] {
  const used = new Set<number>();
  for (const cells of records) cells.forEach((cell, index) => cell && used.add(index));
  return [...used].sort((one, other) => one - other);
}

/** The right half of the columns goes below the left. */
function unfolded(records: readonly string[][]): string[][] {
  const left = usedColumns(records);
  const right = left.splice(Math.ceil(left.length / 2));
  return [left, right].flatMap((half) => records.map((cells) => half.map((index) => cells[index] ?? '')));
}

function transposed(records: readonly string[][]): string[][] {
  const rows = records.filter((cells) => filled(cells).length).slice(0, LIST_LIMITS.columns);
  return usedColumns(rows).map((column) => rows.map((cells) => cells[column] ?? ''));
}

export function cut(text: string, { separator, rowForm }: Omit<Layout, 'keepsMarks'>): Split {
  const lines = text.split('\n');
  const eachLine = (cellsOf: (line: string) => string[]): Split => ({
    records: lines.map((line) => trimmed(cellsOf(line))),
  });
  // No text has a unit separator, so only the quotes are read.
  if (separator === 'none') return split(text, ['\u001f']);
  if (separator === 'line') return { records: stacked(lines) };
  if (separator === 'mixed') return eachLine((line) => line.split(strongestSign(line)?.pattern ?? '\n'));

  const pattern = patternOf(text, separator);
  const cutLines = (rows: string): Split => cut(rows, { separator, rowForm: 'lines' });
  switch (rowForm) {
    case 'split-once':
      return eachLine((line) => splitOnce(line.trim(), pattern));
    case 'joined':
      return cutLines(joined(lines, pattern));
    case 'one-line':
      return cutLines(brokenIntoLines(text, pattern));
    case 'across':
      return { records: transposed(cutLines(text).records) };
    case 'side-by-side':
      return { records: unfolded(cutLines(text).records) };
    case 'lines':
      if (separator === 'space') return { records: split(text, [' ']).records.map(filled) };
      return isSeparator(separator)
        ? split(text, formsIn(text, separator))
        : eachLine((line) => line.split(pattern));
  }
}
