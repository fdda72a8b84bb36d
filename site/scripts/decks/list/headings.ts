// Whether a row is headings cannot be known. This guesses only where it is very likely, and the maker lets its user say.
import { MOST_FACES } from '../../../../components/rules/deck.js';
import { languageNamer, CARD_LANGUAGES } from '../languages.js';
import type { Column, Row } from './list.js';

/** Words that head a column, by what they mean. */
const WORDS = {
  term: 'term word front question terme mot recto wort begriff frage palabra término pregunta',
  meaning:
    'definition translation meaning back answer définition traduction verso réponse übersetzung antwort traducción definición respuesta',
  note: 'note notes remarks comment comments example hint remarque exemple notiz beispiel nota notas ejemplo',
  other: '# id no. nr nr. tag tags',
};

let meanings: Map<string, string> | undefined;

function knownHeadings(): Map<string, string> {
  const namers = [languageNamer('en'), languageNamer()];
  const languages = CARD_LANGUAGES.flatMap((code) =>
    [...namers, languageNamer(code)].map((name) => [name(code).toLowerCase(), code] as const),
  );
  const words = Object.entries(WORDS).flatMap(([meaning, all]) =>
    all.split(' ').map((word) => [word, meaning] as const),
  );
  return new Map([...languages, ...words]);
}

const meaningOf = (cell = ''): string | undefined => (meanings ??= knownHeadings()).get(cell.toLowerCase());

/** `mot, word` and `français, French` are cards, since both cells mean the same. */
const namesColumns = (row?: Row): boolean =>
  new Set(row?.cells.flatMap((cell) => meaningOf(cell) ?? [])).size > 1;

/** In a list of languages every row would pass, so the row below must not. */
export const looksLikeHeadings = (row?: Row, below?: Row): boolean =>
  namesColumns(row) && !namesColumns(below);

/** A topic, a gender or a tick: the same few words all the way down, which would make cards that cannot be told apart. */
function isCategory(rows: readonly Row[], column: number): boolean {
  const cells = rows.flatMap((row) => row.cells[column] || []);
  return cells.length > 2 && 2 * new Set(cells).size <= cells.length;
}

/** The first columns are cards, unless their headings or their cells say otherwise. */
export function guessColumns(rows: readonly Row[], hasHeadings: boolean): Column[] {
  let cards = 0;
  return (rows[0]?.cells ?? []).map((heading, column): Column => {
    const meaning = hasHeadings ? meaningOf(heading) : undefined;
    if (meaning === 'note') return { use: 'note' };
    const isSpare =
      cards === MOST_FACES || (cards > 1 && isCategory(rows.slice(Number(hasHeadings)), column));
    if (meaning === 'other' || isSpare) return { use: 'nothing' };
    cards++;
    return { use: 'card' };
  });
}
