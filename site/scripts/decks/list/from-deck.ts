import { type Deck, type DeckFace, facesOf, noteOf } from '../../../../components/rules/deck.js';
import { writeCell } from './cell.js';
import { type Column, type List, numbered } from './list.js';

/** A deck as a table to edit. `nameOf` gives the name by which a cell is to know a picture or sound. */
export function fromDeck(deck: Deck, nameOf: (address: string) => string): List {
  const entries = deck.map(facesOf);
  const width = Math.max(...entries.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, index): Column => {
    return { use: 'card', lang: entries.find((faces) => faces[index]?.lang)?.[index]?.lang };
  });
  const hasNotes = deck.some(noteOf);

  function cellOf({ text, image, audio, description = '' }: DeckFace = {}): string {
    const address = image ?? audio;
    if (!address) return text ?? '';
    const file = { kind: image ? 'image' : 'sound', name: nameOf(address) } as const;
    return writeCell(text && !image ? { text, file, isShown: true } : { text: description, file });
  }

  const records = deck.map((entry, place) => [
    ...columns.map((_, index) => cellOf(entries[place]?.[index])),
    ...(hasNotes ? [noteOf(entry) ?? ''] : []),
  ]);
  return {
    columns: hasNotes ? [...columns, { use: 'note' }] : columns,
    rows: numbered(records),
    hasHeadings: false,
  };
}
