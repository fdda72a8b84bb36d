// Which columns are cards. Two always are; each of the others is, unless its heading or its cells say otherwise.
import { DECK_LIMITS, MOST_FACES } from '../../../../components/rules/deck.js';
import { languageNamed } from '../languages.js';
import { readCell } from './cell.js';
import { meaningOf } from './heading-words.js';
import { cardRows, type Column, filled, type List, mean, shareOf } from './list.js';

interface Verdict extends Column {
  /** The column with the most is the first to lose its cards. */
  readonly points: number;
}

/** A level, a part of speech, a gender, an id or an address. */
const LABEL =
  /^(?:[ABC][12]\+?|N[1-5]|HSK ?\d|\(?(?:n|v|m|f|nm|nf|adj|adv|prep|noun|verb|adjective|adverb)\.?\)?|[a-z]{1,8}[_-]?\d{2,}|[\da-f-]{16,}|https?:\S+)$/i;
const NUMBER = /^#?\d[\d.,]*\)?$/;
const CARDS: Verdict = { use: 'card', guess: 'clear', points: 0 };

const lengthOf = (cells: readonly string[]): number => mean(cells.map(({ length }) => length));

interface Evidence {
  readonly place: number;
  readonly cells: readonly string[];
  readonly meaning?: string;
  /** The mean length of the second shortest column of words. */
  readonly cardLength: number;
  readonly rowCount: number;
  /** Whether other columns are headed as the two sides of a card. */
  readonly isExtra: boolean;
}

function judge({ place, cells, meaning, cardLength, rowCount, isExtra }: Evidence): Verdict {
  const most = (test: (cell: string) => unknown): boolean => shareOf(cells, test) >= 0.8;
  if (most((cell) => readCell(cell).file)) return CARDS;
  if (meaning === 'label') return { use: 'nothing', guess: 'clear', points: 5 };
  if (meaning === 'note') return { use: 'note', guess: 'clear', points: 4 };
  if (shareOf(cells, (cell) => cell.length > DECK_LIMITS.text) > 0.3)
    return { use: 'nothing', guess: 'clear', points: 4 };
  if (meaning) return CARDS;
  // The same few words all the way down would make cards that cannot be told apart.
  if (cells.length > 2 && 2 * new Set(cells).size <= cells.length)
    return { use: 'nothing', guess: place > 1 ? 'clear' : 'close', points: 3 };
  if (most((cell) => LABEL.test(cell))) return { use: 'nothing', guess: 'close', points: 3 };
  if (most((cell) => NUMBER.test(cell))) return { use: 'nothing', guess: 'close', points: 2 };
  const isProse = most((cell) => /( \S+){2}|[.。?!]$/.test(cell)) && lengthOf(cells) > 2 * cardLength;
  if (isProse && place > 1) return { use: 'note', guess: 'close', points: 1 };
  const isSparse = rowCount > 5 && 2 * cells.length < rowCount;
  return isSparse || isExtra ? { use: 'card', guess: 'close', points: 0.5 } : CARDS;
}

/** `areTwoCards` says that the source has its own rule: the first two columns are the cards. */
export function guessColumns(list: Omit<List, 'columns'>, areTwoCards = false): Column[] {
  const rows = cardRows({ ...list, columns: [] });
  const headings = list.rows[0]?.cells.map((cell) => (list.hasHeadings ? cell : '')) ?? [];
  const meanings = headings.map(meaningOf);
  const columns = headings.map((_, place) => filled(rows.map(({ cells }) => cells[place] ?? '')));
  const lengths = columns
    .filter((cells) => cells.some((cell) => /\p{L}/u.test(cell) && !LABEL.test(cell)))
    .map(lengthOf);
  const cardLength = lengths.sort((one, other) => one - other)[1] ?? 0;
  const isExtra = meanings.includes('term') && meanings.includes('meaning');
  const verdicts = columns.map((cells, place) =>
    judge({ place, cells, meaning: meanings[place], cardLength, rowCount: rows.length, isExtra }),
  );

  const places = verdicts.map((_, place) => place);
  const pointsAt = (place: number): number => verdicts[place]?.points ?? 0;
  const surest = [...places].sort((one, other) => pointsAt(one) - pointsAt(other));
  // In a table that is all numbers, such as sums, none of them is an id.
  const needed = surest.slice(0, lengths.length ? 2 : undefined);
  const likely = places.filter((place) => needed.includes(place) || verdicts[place]?.use === 'card');
  const sides = ['term', 'meaning'].map((side) => meanings.indexOf(side));
  // Of more columns than a set has cards, two are kept: a word mostly comes first, and its meaning last.
  const pair = isExtra ? sides : [likely[0], likely.at(-1)];
  const cards = areTwoCards ? likely.slice(0, 2) : likely.length > MOST_FACES ? pair : likely;
  const spare = likely.filter((place) => !cards.includes(place));

  return verdicts.map(({ use, guess }, place): Column => {
    const lang = languageNamed(headings[place] ?? '');
    if (spare.includes(place))
      return { use: 'nothing', guess: place === spare[0] && !areTwoCards ? 'close' : 'clear', lang };
    return needed.includes(place) ? { use: 'card', guess: 'clear', lang } : { use, guess, lang };
  });
}
