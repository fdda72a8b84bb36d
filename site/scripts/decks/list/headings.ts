// Whether a row is headings cannot be known, so the signs of it are added up.
import { scriptOf } from './cell.js';
import { meaningOf } from './heading-words.js';
import { commonest, filled, type Guess, type Row, shareOf } from './list.js';

const POINTS = { knownWords: 3, oneKnownWord: 1, setApart: 1, otherScript: 2, capital: 0.6, colon: 1 };
/** From how many points a row is asked about, is taken for headings, and is past doubt. */
const THRESHOLDS = { asked: 1, taken: 1.1, clear: 3 };
const ROWS_COMPARED = 50;

function pointsForWords(cells: readonly string[], below: readonly Row[]): number {
  const meaningsIn = (row: readonly string[]): string[] => row.flatMap((cell) => meaningOf(cell) ?? []);
  const meanings = meaningsIn(cells);
  const kinds = new Set(meanings).size;
  // A list of languages, or of words about words, has them in every row.
  if (shareOf(below, (row) => meaningsIn(row.cells).length >= meanings.length) > 0.5) return 0;
  if (kinds > 1) return cells.some((cell) => /\d/.test(cell)) ? THRESHOLDS.taken : POINTS.knownWords;
  // `mot, word` is a card, since both cells mean the same.
  const isAWord = (cell: string): boolean => !cell.includes(' ') && Boolean(meaningOf(cell));
  return meanings.length === 1 && cells.some(isAWord) ? POINTS.oneKnownWord : 0;
}

/** How unlike a column that is all of one kind its first cell is. */
function pointsForContrast(heading: string, cells: readonly string[]): number {
  if (cells.length < 2 || !/\p{L}/u.test(heading)) return 0;
  const isUsual = (test: (cell: string) => boolean): boolean => shareOf(cells, test) >= 0.8;
  const script = commonest(cells.map(scriptOf));
  const hasScript = cells.some((cell) => scriptOf(cell) === scriptOf(heading));
  if (!hasScript && isUsual((cell) => scriptOf(cell) === script)) return POINTS.otherScript;
  if (heading.endsWith(':') && isUsual((cell) => !cell.endsWith(':'))) return POINTS.colon;
  const isSentence = (cell: string): boolean => /[.?!]$/.test(cell);
  if (!isSentence(heading) && cells.every(isSentence)) return POINTS.capital;
  return /^\p{Lu}/u.test(heading) && isUsual((cell) => /^\P{L}*\p{Ll}/u.test(cell)) ? POINTS.capital : 0;
}

/** Whether the first of these rows is headings. */
export function guessHeadings([first, ...rest]: readonly Row[]): {
  hasHeadings: boolean;
  headingsGuess: Guess;
} {
  const below = rest.slice(0, ROWS_COMPARED);
  let points = 0;
  if (first && below.length) {
    const [second = 0, third = Infinity] = below.map(({ number }) => number);
    const isSetApart = second - first.number > 1 && third - second === 1;
    if (isSetApart && !/^\p{Ll}/u.test(filled(first.cells).join())) points += POINTS.setApart;
    points += pointsForWords(first.cells, below);
    for (const [column, heading] of first.cells.entries())
      points += pointsForContrast(heading, filled(below.map(({ cells }) => cells[column] ?? '')));
  }
  const isClose = points >= THRESHOLDS.asked && points < THRESHOLDS.clear;
  return { hasHeadings: points >= THRESHOLDS.taken, headingsGuess: isClose ? 'close' : 'clear' };
}
