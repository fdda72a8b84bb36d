// What there is to say of a table's headings and columns. It is worked out from the table, so it outlasts edits and reloads.
import { type Offer, quoted, type Remark } from '../remark.js';
import { hasRoomForCards } from './edits.js';
import { type Column, COLUMN_USES, filled, type List } from './list.js';

const OFFERS = { card: 'useAsCards', note: 'useAsNotes', nothing: 'leaveOut' } as const;
const QUESTIONS = {
  card: 'columnMayNotBeCards',
  note: 'notesMayBeCards',
  nothing: 'labelsMayBeCards',
} as const;
const CELLS_QUOTED = 3;

function aboutHeadings({ rows: [first], hasHeadings, headingsGuess }: List): Remark[] {
  if (!first || headingsGuess !== 'close') return [];
  return [
    {
      phrase: hasHeadings ? 'headingsMayBeCards' : 'cardsMayBeHeadings',
      row: first.number,
      values: { text: quoted(filled(first.cells).join(', ')) },
      offers: [
        { phrase: hasHeadings ? 'useAsCards' : 'useAsHeadings', answer: { hasHeadings: !hasHeadings } },
      ],
      confirmation: { hasHeadings },
    },
  ];
}

function aboutColumn(list: List, { use, guess }: Column, column: number): Remark[] {
  const others = COLUMN_USES.filter((other) =>
    use === 'card' ? other !== use : other === 'card' && hasRoomForCards(list),
  );
  const offers = others.map((other): Offer => ({ phrase: OFFERS[other], answer: { column, use: other } }));
  if (guess !== 'close')
    return use === 'nothing' ? [{ phrase: 'columnLeftOut', values: { column: column + 1 }, offers }] : [];
  const cells = filled(list.rows.map((row) => row.cells[column] ?? '')).slice(0, CELLS_QUOTED);
  const values = { column: column + 1, text: quoted(cells.join(', ')) };
  return [{ phrase: QUESTIONS[use], values, offers, confirmation: { column, use } }];
}

export const remarksOnGuesses = (list: List): Remark[] => [
  ...aboutHeadings(list),
  ...list.columns.flatMap((column, place) => aboutColumn(list, column, place)),
];
