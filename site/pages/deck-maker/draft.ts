import { readGame } from '../../scripts/decks/games.js';
import { readCell } from '../../scripts/decks/list/cell.js';
import type { Choices } from '../../scripts/decks/list/choices.js';
import { isBlank } from '../../scripts/decks/list/edits.js';
import { type List, numbered } from '../../scripts/decks/list/list.js';
import type { Separator } from '../../scripts/decks/list/separators.js';
import { writeList } from '../../scripts/decks/list/write.js';
import type { Remark } from '../../scripts/decks/remark.js';
import type { Picked } from '../../scripts/play/preset.js';
import type { Medium, NamedMedium } from './medium.js';

/** The stored deck that a draft is of, which storing the draft corrects. */
export interface StoredAs {
  readonly id: string;
  readonly revision: number;
  /** Whether the draft has changed since it was that revision. */
  readonly isEdited?: boolean;
}

/** A deck as it is being edited. */
export interface Draft {
  readonly title: string;
  readonly game: string;
  readonly picked?: Picked;
  /** What the text box shows: the list as it was pasted, until the table changes it. */
  readonly text: string;
  /** The text's separator, with which an edited table is written. */
  readonly separator?: Separator;
  readonly choices: Choices;
  /** Where the text came from, until it is edited or the page is left. Another sheet or encoding is read from it. */
  readonly file?: File;
  readonly list: List;
  /** What reading the text left out, changed, or left in doubt. */
  readonly remarks: readonly Remark[];
  /** By the name that cells know each by. One stays after its cell has gone, in case the cell comes back. */
  readonly media: ReadonlyMap<string, Medium>;
  readonly stored?: StoredAs;
}

export const BLANK_LIST: List = {
  columns: [{ use: 'card' }, { use: 'card' }],
  rows: numbered(Array.from({ length: 3 }, () => ['', ''])),
  hasHeadings: false,
};

/** It has every key, so that a draft which is made from it replaces all of another. */
export const BLANK: Draft = {
  title: '',
  game: readGame(),
  picked: undefined,
  text: '',
  separator: undefined,
  choices: {},
  file: undefined,
  list: BLANK_LIST,
  remarks: [],
  media: new Map(),
  stored: undefined,
};

export const isEmpty = ({ text, list }: Draft): boolean => !text.trim() && list.rows.every(isBlank);

/** An edit to the deck or its title makes the server's copy out of date. */
export function withChanges(before: Draft, changes: Partial<Draft>): Draft {
  const next = { ...before, ...changes };
  const isEdited = next.list !== before.list || next.media !== before.media || next.title !== before.title;
  const { stored } = next;
  return isEdited && stored && stored === before.stored ? { ...next, stored: { ...stored, isEdited } } : next;
}

/** The draft with other cells, and its text written to match. */
export function withList(draft: Draft, list: List): Draft {
  const { separator, keepsMarks, hasMarkup } = draft.choices;
  return {
    ...draft,
    list,
    text: writeList(list, draft.separator),
    // The other choices were about the text as it was laid out before.
    choices: {
      separator: separator && draft.separator,
      keepsMarks,
      hasMarkup: hasMarkup ? undefined : hasMarkup,
    },
    file: undefined,
    remarks: [],
  };
}

export const namedFiles = ({ rows }: List): Set<string> =>
  new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => readCell(cell).file?.name ?? [])));

export function mediaInUse({ list, media }: Draft): NamedMedium[] {
  const named = media.size ? namedFiles(list) : undefined;
  return [...media].filter(([name]) => named?.has(name));
}
