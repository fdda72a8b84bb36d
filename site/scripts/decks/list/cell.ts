// A cell names its picture or sound in its text, as Anki does: `[sound:dog.mp3] a bark`. So a list is text throughout.

export type MediaKind = 'image' | 'sound';

export interface Cell {
  /** The card's text or, with a file, its description. */
  readonly text: string;
  readonly file?: { readonly kind: MediaKind; readonly name: string };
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
  const [[, kind, name] = []] = cell.matchAll(FILE);
  return name ? { text: cell.replace(FILE, ''), file: { kind: kind as MediaKind, name } } : { text: cell };
}

export const writeCell = ({ text, file }: Cell): string =>
  file ? `[${file.kind}:${file.name}] ${text}` : text;

/** A file's name as a cell can hold it. */
export const nameInCell = (name: string): string => tidy(name.replaceAll('[', '(').replaceAll(']', ')'));
