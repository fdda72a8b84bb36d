// Version 1 of a draft as JSON, which browser storage and the deck's file share. Each keeps media in its own way.
import { DECK_LIMITS, LANGUAGE_TAG } from '../../../components/rules/deck.js';
import { isRecord } from '../../../components/rules/game.js';
import { readGame } from '../../scripts/decks/games.js';
import { type Column, COLUMN_USES, LIST_LIMITS, type Row } from '../../scripts/decks/list/list.js';
import { isSeparator } from '../../scripts/decks/list/separators.js';
import { BLANK, type Draft } from './draft.js';

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const recordsIn = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.filter(isRecord) : [];

export const draftAsJson = ({ title, game, text, separator, list }: Draft): object => ({
  title,
  game,
  text,
  separator,
  ...list,
});

const readColumn = ({ use, lang }: Record<string, unknown>): Column => ({
  use: COLUMN_USES.find((each) => each === use) ?? 'card',
  lang: LANGUAGE_TAG.exec(textOf(lang))?.[0],
});

/** A draft with no media. Undefined when this is not one. */
export function draftFromJson(raw: Record<string, unknown>): Draft | undefined {
  const [columns, rows] = [recordsIn(raw.columns).map(readColumn), recordsIn(raw.rows)];
  const fits = columns.length <= LIST_LIMITS.columns && rows.length <= DECK_LIMITS.entries + 1;
  if (!columns.length || !fits) return undefined;
  const readRow = ({ number, cells }: Record<string, unknown>, index: number): Row => ({
    number: typeof number === 'number' ? number : index + 1,
    cells: columns.map((_, column) => textOf(Array.isArray(cells) && cells[column])),
  });
  return {
    ...BLANK,
    title: textOf(raw.title),
    game: readGame(raw.game),
    text: textOf(raw.text),
    separator: isSeparator(raw.separator) ? raw.separator : undefined,
    list: { columns, rows: rows.map(readRow), hasHeadings: raw.hasHeadings === true },
  };
}
