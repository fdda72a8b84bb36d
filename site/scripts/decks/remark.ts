import type { Values } from '../../../components/elements/core/message.js';
import type english from '../../phrases/decks.json';
import type { Answer } from './list/choices.js';
import { megabytes } from './sizes.js';

export type Phrase = keyof typeof english;

/** Something to tell whoever makes a deck. */
export interface Remark {
  readonly phrase: Phrase;
  /** The number of the row that it is about. */
  readonly row?: number;
  readonly values?: Values;
  /** Other ways to read what it is about. */
  readonly offers?: readonly Offer[];
  /** Makes it a question: this answer keeps the list as it was read. */
  readonly confirmation?: Answer;
}

/** Another reading, and the words on its button. */
export interface Offer {
  readonly phrase: Phrase;
  readonly values?: Values;
  readonly answer: Answer;
}

export const isQuestion = ({ confirmation }: Remark): boolean => Boolean(confirmation);

/** Why a list, a file or a link cannot be used at all. */
export class Unusable extends Error {
  constructor(readonly remark: Remark) {
    super(remark.phrase);
  }
}

const LONGEST_QUOTE = 40;

/** Enough of a text for its writer to know it. */
export function quoted(text: string): string {
  const start = Array.from(text.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('');
  return start === text ? text : `${start}…`;
}

export function refuseIfLarger(file: File, bytes: number): void {
  if (file.size > bytes)
    throw new Unusable({ phrase: 'fileTooLarge', values: { name: file.name, limit: megabytes(bytes) } });
}
