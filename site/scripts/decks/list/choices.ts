import type { Column } from './list.js';

/**
 * How lines make rows: one each; one each, split only at its first separator; with lone lines joined to the row above;
 * all on one line, with a semicolon or comma after each; two a line, as lists that stand side by side; or with each
 * line a column.
 */
export const ROW_FORMS = ['lines', 'split-once', 'joined', 'one-line', 'side-by-side', 'across'] as const;

/** One way to read a text as rows of cells. */
export interface Layout {
  /** A name from `SEPARATORS` or `SIGNS`, `none`, `line`, `mixed`, or else the very characters. */
  readonly separator: string;
  readonly rowForm: (typeof ROW_FORMS)[number];
  /** Whether bullets, numbers and Markdown are part of the cards. */
  readonly keepsMarks: boolean;
}

/** What a user has said about how to read their text or file. The reader guesses the rest. */
export interface Choices extends Partial<Layout> {
  readonly hasMarkup?: boolean;
  readonly encoding?: string;
  readonly sheet?: string;
}

/** What one press on a remark says: a choice, or something about the table that was read. */
export interface Answer extends Choices {
  readonly hasHeadings?: boolean;
  /** The place of the column that is given `use`. */
  readonly column?: number;
  readonly use?: Column['use'];
}

export const isAboutTable = ({ hasHeadings, column }: Answer): boolean =>
  (hasHeadings ?? column) !== undefined;

export const isAboutFile = ({ encoding, sheet }: Answer): boolean => (encoding ?? sheet) !== undefined;

/** An answer leaves alone what it says nothing of. */
export const withChoices = (choices: Choices, answer: Choices): Choices => ({
  ...choices,
  ...Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== undefined)),
});
