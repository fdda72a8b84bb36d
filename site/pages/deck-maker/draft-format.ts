// Version 1 of a draft as JSON, which browser storage and the deck's file share. Each keeps media in its own way.
import { DECK_LIMITS, LANGUAGE_TAG } from '../../../components/rules/deck.js';
import { isRecord } from '../../../components/rules/game.js';
import { readGame, readPicked } from '../../scripts/decks/games.js';
import english from '../../phrases/decks.json' with { type: 'json' };
import { type Choices, isAboutFile, ROW_FORMS } from '../../scripts/decks/list/choices.js';
import { type Column, COLUMN_USES, GUESSES, LIST_LIMITS, type Row } from '../../scripts/decks/list/list.js';
import { isSeparator } from '../../scripts/decks/list/separators.js';
import { isQuestion, type Offer, type Phrase, type Remark } from '../../scripts/decks/remark.js';
import { BLANK, type Draft } from './draft.js';

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const recordsIn = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.filter(isRecord) : [];

/** Questions that are still open are kept, so that a reload does not answer them. */
export const draftAsJson = ({
  title,
  game,
  picked,
  text,
  separator,
  choices,
  remarks,
  list,
}: Draft): object => ({
  title,
  game,
  picked,
  text,
  separator,
  choices: readChoices(choices),
  questions: remarks.filter(isQuestion),
  ...list,
});

const flagOf = (value: unknown): boolean | undefined => (typeof value === 'boolean' ? value : undefined);

/** Those about a file are left out, as the file is. */
function readChoices(raw: unknown): Choices {
  const { separator, rowForm, keepsMarks, hasMarkup } = isRecord(raw) ? raw : {};
  return {
    separator: textOf(separator) || undefined,
    rowForm: ROW_FORMS.find((each) => each === rowForm),
    keepsMarks: flagOf(keepsMarks),
    hasMarkup: flagOf(hasMarkup),
  };
}

const isKnown = ({ phrase }: Record<string, unknown>): boolean => Object.hasOwn(english, textOf(phrase));

const readWords = ({ phrase, values }: Record<string, unknown>): Pick<Offer, 'phrase' | 'values'> => ({
  phrase: phrase as Phrase,
  values: Object.fromEntries(
    Object.entries(isRecord(values) ? values : {}).map(([name, value]) => [name, textOf(value)]),
  ),
});

const readQuestion = (raw: Record<string, unknown>): Remark => ({
  ...readWords(raw),
  row: Number(raw.row) || undefined,
  offers: recordsIn(raw.offers)
    .filter((offer) => isKnown(offer) && isRecord(offer.answer) && !isAboutFile(offer.answer))
    .map((offer) => ({ ...readWords(offer), answer: readChoices(offer.answer) })),
  confirmation: readChoices(raw.confirmation),
});

const readColumn = ({ use, lang, guess }: Record<string, unknown>): Column => ({
  use: COLUMN_USES.find((each) => each === use) ?? 'card',
  lang: LANGUAGE_TAG.exec(textOf(lang))?.[0],
  guess: GUESSES.find((each) => each === guess),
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
    picked: readPicked(raw.game, new Map(Object.entries(isRecord(raw.picked) ? raw.picked : {}))),
    text: textOf(raw.text),
    separator: isSeparator(raw.separator) ? raw.separator : undefined,
    choices: readChoices(raw.choices),
    remarks: recordsIn(raw.questions).filter(isKnown).map(readQuestion),
    list: {
      columns,
      rows: rows.map(readRow),
      hasHeadings: raw.hasHeadings === true,
      headingsGuess: GUESSES.find((each) => each === raw.headingsGuess),
    },
  };
}
