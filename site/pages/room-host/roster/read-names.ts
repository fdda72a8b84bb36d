// Reads the names in a class list, as it is typed or copied from a spreadsheet. It needs no page.
import { checkMemberName } from '../../../../components/rules/member-name.js';
import { split } from '../../../scripts/decks/list/delimited.js';
import { filled, numbered, type Row, shareOf } from '../../../scripts/decks/list/list.js';
import { formsIn, SEPARATORS } from '../../../scripts/decks/list/separators.js';
import { headsFirstNames, headsNames, namesAGroup } from './name-words.js';

export interface NameChoices {
  /** The columns that together make a name. */
  readonly columns?: readonly number[];
  /** Every cell is a whole name, as in `Ada, Ben, Cy`. */
  readonly isEachCell?: boolean;
  /** Whether what looks like a title or headings is a name after all. */
  readonly keepsTop?: boolean;
}

export interface NameList extends Required<NameChoices> {
  readonly names: readonly string[];
  /** The heading of each column, or else its first cell. An empty column has none. */
  readonly labels: readonly string[];
  /** The rows above the names that look like a title or headings. */
  readonly top: readonly string[];
  /** Names that came again, and are in `names` once. */
  readonly repeated: readonly string[];
  /** The numbers of the rows that have nothing in the chosen columns. */
  readonly nameless: readonly number[];
}

/** Headings are looked for no further down. */
const TOP_ROWS = 6;
const MOST_COLUMNS = 40;
/** A number or a bullet before a name. */
const MARKER = /^(?:[(#]?\p{Nd}+\s*[.):：．、–-]\s*|#?\p{Nd}+\s+|[-–•*·☐]\s*)(?=\p{L})/u;
/** Marks of direction and width, which spreadsheets and web pages leave round a name. */
const STRAY = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

function rowsOf(pasted: string): Row[] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(STRAY, '');
  const separator = (['tab', 'semicolon', 'bar'] as const).find((each) =>
    SEPARATORS[each].some((form) => text.includes(form)),
  );
  const { records } = split(text, formsIn(text, separator ?? 'comma'));
  return numbered(
    records.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ').replace(MARKER, ''))),
  ).filter(({ cells }) => cells.some((cell) => /[^\s:=_-]/.test(cell)));
}

const hasDigit = ({ cells }: Row): boolean => /\p{Nd}/u.test(cells.join(''));

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filled(row.cells);
  if (others.length || !below.length) return false;
  if (/[:：]$/.test(text)) return true;
  // `Group 1`, `Group 2` and so on are names.
  if (namesAGroup(text)) return shareOf(below, ({ cells }) => namesAGroup(cells.join(' '))) < 0.5;
  return (
    hasDigit(row) &&
    below.length > 1 &&
    shareOf(below, ({ cells }) => cells.length > 1 || !/\d/.test(cells[0] ?? '')) === 1
  );
}

/** How many of a row's cells head names. One that its column repeats is a value, such as a role of `Student`. */
const headingsIn = (row: Row, top: readonly Row[]): number =>
  row.cells.filter(
    (cell, column) => headsNames(cell) && !top.some((other) => other !== row && other.cells[column] === cell),
  ).length;

/** How many rows stand above the names, and the headings among them. */
function topOf(rows: readonly Row[]): { count: number; headings?: readonly string[] } {
  const top = rows.slice(0, TOP_ROWS);
  // A title may have one such word too, and so may a pupil's name.
  const counts = top.map((row) => headingsIn(row, top));
  const at = counts.lastIndexOf(Math.max(1, ...counts));
  if (at >= 0) return { count: at + 1, headings: rows[at]?.cells };
  const count = top.findIndex((row, index) => !isTitle(row, rows.slice(index + 1)));
  return { count: Math.max(count, 0) };
}

/** Not a number, a date, a mail address, or one of a few words such as `F` and `M`. */
function holdsNames(cells: readonly string[]): boolean {
  const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\p{Nd}@]|^[a-z]$/iu.test(cell);
  return shareOf(cells, isName) > 0.5 && (cells.length < 4 || new Set(cells).size > 2);
}

function guessColumns(table: readonly (readonly string[])[], headings: readonly string[] = []): number[] {
  const all = [...table.keys()].filter((column) => table[column]?.length);
  const headed = all.filter((column) => headsNames(headings[column] ?? ''));
  const likely = all.filter((column) => holdsNames(table[column] ?? []));
  return [headed, likely, all.slice(-1)].find(({ length }) => length)?.slice(0, 2) ?? [];
}

export function readNames(text: string, choices: NameChoices = {}): NameList {
  const all = rowsOf(text);
  const { keepsTop = false } = choices;
  const { count, headings } = topOf(all);
  const rows = all.slice(keepsTop ? 0 : count);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const table = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) =>
    filled(rows.map(({ cells }) => cells[column] ?? '')),
  );
  const isWords = rows.every(({ cells }) => !/[\p{Nd}@]/u.test(cells.join('')));
  const isRagged = new Set(rows.map(({ cells }) => cells.length)).size > 1;
  const { isEachCell = !headings && (rows.length === 1 || (isWords && isRagged && width > 2)) } = choices;
  const { columns = guessColumns(table, headings) } = choices;

  const rank = (column: number): number => (headsFirstNames(headings?.[column]) ? -1 : column);
  const order = [...columns].sort((one, other) => rank(one) - rank(other));
  const nameIn = ({ cells }: Row): string => filled(order.map((column) => cells[column] ?? '')).join(' ');
  const found = filled(isEachCell ? rows.flatMap(({ cells }) => cells) : rows.map(nameIn));

  return {
    ...withoutRepeats(found),
    columns,
    isEachCell,
    keepsTop,
    labels: table.map(([first = ''], column) => first && (headings?.[column] || first)),
    top: all.slice(0, count).map(({ cells }) => filled(cells).join(', ')),
    nameless: isEachCell ? [] : rows.filter((row) => !nameIn(row)).map(({ number }) => number),
  };
}

/** By the room's own idea of the same name. One that it would refuse stays in, for the server to say why. */
function withoutRepeats(found: readonly string[]): Pick<NameList, 'names' | 'repeated'> {
  const byKey = new Map<string, string>();
  const repeated = new Set<string>();
  for (const name of found) {
    const check = checkMemberName(name);
    const key = check.ok ? check.key : name;
    const first = byKey.get(key);
    if (first) repeated.add(first);
    else byKey.set(key, name);
  }
  return { names: [...byKey.values()], repeated: [...repeated] };
}
