// A cell names its picture or sound in its text, as Anki does: `[sound:dog.mp3] a bark`. So a list is text throughout.

export type MediaKind = 'image' | 'sound';

export interface Cell {
  /** The card's text or, with a file, its description. */
  readonly text: string;
  readonly file?: { readonly kind: MediaKind; readonly name: string };
  /** A word before its sound, `dog [sound:dog.mp3]`, is on the card as well. */
  readonly isShown?: boolean;
}

const FILE = /\[(image|sound):([^[\]]+)\] ?/g;

/** One line, with accents joined to their letters, and no invisible characters at its ends. A no-break space within it stays. */
export const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc} ]+/gu, ' ')
    .replace(/^[\u200b\s]+|\ufeff/g, '')
    .replace(/\u200b$/, '')
    .trim()
    .normalize();

export function readCell(cell: string): Cell {
  const [match] = cell.matchAll(FILE);
  if (!match) return { text: cell };
  const file = { kind: match[1] as MediaKind, name: match[2] ?? '' };
  const isShown = file.kind === 'sound' && match.index > 0;
  const rest = isShown ? cell.replace(/ (?=\[sound:[^[\]]+\]$)/, '') : cell;
  return { text: rest.replace(FILE, ''), file, isShown };
}

export function writeCell({ text, file, isShown }: Cell): string {
  if (!file) return text;
  const tag = `[${file.kind}:${file.name}]`;
  return isShown ? `${text} ${tag}` : `${tag} ${text}`;
}

/** The kind of writing that a text starts with. Most scripts are told apart by their Unicode block. */
export function scriptOf(text: string): string {
  const [letter] = /\p{L}/u.exec(text) ?? [];
  if (!letter) return /\p{N}/u.test(text) ? 'digits' : 'symbols';
  if (/\p{sc=Latin}/u.test(letter)) return 'latin';
  if (/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u.test(letter)) return 'east-asian';
  return `block ${letter.charCodeAt(0) >> 8}`;
}

/** A file's name as a cell can hold it. */
export const nameInCell = (name: string): string => tidy(name.replaceAll('[', '(').replaceAll(']', ')'));
