import {
  type Deck,
  DECK_LIMITS,
  type DeckEntry,
  type DeckFace,
  facesOf,
  MOST_FACES,
} from '../../../../components/rules/deck.js';
import { quoted, type Remark } from '../remark.js';
import { readCell, tidy } from './cell.js';
import { remarksOnGuesses } from './guesses.js';
import { cardRows, type Column, commonest, type List, type Row } from './list.js';

export interface MadeDeck {
  /** Every row that can be played. It may have too few entries for a game. */
  readonly deck: Deck;
  /** Each row or column that is left out or looks wrong, with the cause. */
  readonly remarks: readonly Remark[];
}

/** The address of a picture or sound that a cell names, if it is at hand. */
export type FindMedia = (name: string) => string | undefined;

type Face = string | DeckFace;

interface RowAsRead {
  readonly row: number;
  readonly faces: readonly Face[];
  readonly note: string;
  /** The names of files that are not at hand. */
  readonly missing: readonly string[];
}

function readRow({ number, cells }: Row, columns: readonly Column[], findMedia: FindMedia): RowAsRead {
  const [faces, notes, missing]: [Face[], string[], string[]] = [[], [], []];
  // Anki's sounds have no descriptions, and nearly always say their row's first word.
  const firstWord = cells
    .map((cell) => tidy(readCell(cell).text))
    .find((text, index) => text && columns[index]?.use === 'card');
  for (const [index, { use, lang }] of columns.entries()) {
    const { file, text: typed, isShown } = readCell(cells[index] ?? '');
    const text = tidy(typed);
    if (use === 'note' && text) notes.push(text);
    if (use !== 'card') continue;
    const address = file && findMedia(file.name);
    if (file && !address) missing.push(file.name);
    const media =
      address &&
      (file.kind === 'image'
        ? { image: address, description: text }
        : { ...(isShown && text && { text }), audio: address, description: text || (firstWord ?? '') });
    if (media) faces.push({ ...media, ...(lang && { lang }) });
    else if (text) faces.push(lang ? { text, lang } : text);
  }
  return { row: number, faces, note: notes.join(' · '), missing };
}

/** Why a row cannot be played. */
function faultOf({ faces, note }: RowAsRead, usualSize: number): Remark | undefined {
  const words = facesOf(faces).map(({ description = '' }) => description);
  const tooLong = words.find((text) => text.length > DECK_LIMITS.text);
  if (!faces.length) return { phrase: 'noCards' };
  if (words.includes('')) return { phrase: 'noDescription' };
  if (tooLong) return { phrase: 'cardTooLong', values: { text: quoted(tooLong), limit: DECK_LIMITS.text } };
  if (note.length > DECK_LIMITS.note) return { phrase: 'noteTooLong', values: { limit: DECK_LIMITS.note } };
  if (faces.length > MOST_FACES) return { phrase: 'tooManyCards', values: { limit: MOST_FACES } };
  if (faces.length === 1 && usualSize > 1)
    return { phrase: 'loneCard', values: { text: quoted(words.join()) } };
  return undefined;
}

function entryOf({ faces, note }: RowAsRead): DeckEntry {
  if (note) return { faces, note };
  return faces.length > 1 ? faces : (faces[0] as Face);
}

/** Two rows with the same key cannot both be dealt. Lone cards are told apart by their words alone. */
const keyOf = ({ faces }: RowAsRead): string =>
  JSON.stringify(faces.length > 1 ? faces : facesOf(faces)[0]?.description);

/** Makes an entry of each row. A row of plain text gives a plain list of strings. */
export function toDeck(list: List, findMedia: FindMedia = () => undefined): MadeDeck {
  const rows = cardRows(list)
    .map((row) => readRow(row, list.columns, findMedia))
    .filter(({ faces, note, missing }) => faces.length || note || missing.length);
  const sizes = rows.map(({ faces }) => faces.length);
  // A list whose second column is half filled in is not a list of lone cards.
  const usualSize = commonest(sizes.filter((size) => size > 1)) ?? 1;
  const deck: DeckEntry[] = [];
  const remarks = remarksOnGuesses(list);
  const firstRows = new Map<string, number>();

  for (const read of rows) {
    const { row, faces, missing } = read;
    const key = keyOf(read);
    const first = firstRows.get(key);
    const fault =
      faultOf(read, usualSize) ?? (first ? { phrase: 'repeatedRow', values: { first } } : undefined);
    for (const name of missing) remarks.push({ phrase: 'missingMedia', row, values: { name: quoted(name) } });
    if (fault) {
      remarks.push({ ...fault, row });
    } else if (deck.length === DECK_LIMITS.entries) {
      remarks.push({ phrase: 'cutShort', row, values: { limit: DECK_LIMITS.entries } });
      break;
    } else {
      if (faces.length !== usualSize)
        remarks.push({ phrase: 'unusualSize', row, values: { count: faces.length, usual: usualSize } });
      firstRows.set(key, row);
      deck.push(entryOf(read));
    }
  }
  return { deck, remarks };
}
