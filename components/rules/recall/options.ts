import type { Deck } from '../deck.js';
import { isRecord, type Rules } from '../game.js';
import { canHear, canType, indexOf, setOf } from './faces.js';
import { OWN_DECK } from './own-deck.js';

export const ASKS = ['learn', 'choose', 'type', 'listen'] as const;
export type Ask = (typeof ASKS)[number];

const FROMS = [0, 1, 2, 3, 'any'] as const;

export interface RecallOptions {
  readonly ask: Ask;
  /** Which face of each entry is the question. */
  readonly from: (typeof FROMS)[number];
}

/** Why a deck cannot be played so. The element has these as phrases too. */
export const REFUSALS = {
  badOptions: 'Recall’s ask must be learn, choose, type or listen, and its from 0, 1, 2, 3 or any.',
  nothingToAsk: 'Recall needs entries of two faces or more: a question and its answer.',
  nothingToHear: 'There is nothing to listen to. A deck needs sounds, or a language for its words.',
  noSuchFace: 'No entry of this deck has that many faces.',
};

export const CHOICES: Rules['choices'] = [
  {
    name: 'ask',
    label: 'Questions',
    values: [
      { value: 'learn', label: 'Learn' },
      { value: 'choose', label: 'Choose' },
      { value: 'type', label: 'Type' },
      { value: 'listen', label: 'Listen' },
    ],
  },
  {
    name: 'from',
    label: 'Ask from',
    values: [
      { value: 0, label: 'The first side' },
      { value: 1, label: 'The second side' },
      { value: 'any', label: 'Any side' },
    ],
  },
];

export function readOptions(raw: unknown): RecallOptions | undefined {
  if (!isRecord(raw)) return undefined;
  const ask = ASKS.find((each) => each === (raw.ask ?? 'learn'));
  const from = FROMS.find((each) => each === (raw.from ?? 0) || String(each) === raw.from);
  return ask && from !== undefined ? { ask, from } : undefined;
}

/** The faces of an entry that may be its question. With none, the entry is left out. */
export function promptsOf(deck: Deck, entry: number, { ask, from }: RecallOptions): number[] {
  const set = setOf(deck, entry);
  const able = set.flatMap((face, index) => {
    // A word with no match can still be written down as it is heard.
    const isAble = ask === 'listen' ? canHear(face) && (set.length > 1 || canType(face)) : set.length > 1;
    return isAble ? index : [];
  });
  if (from === 'any') return able;
  return able.includes(from) ? [from] : able.slice(0, 1);
}

/** Every entry that can be asked, in the deck's order. */
export const askableIn = (deck: Deck, options: RecallOptions): number[] =>
  deck.flatMap((_, entry) => (promptsOf(deck, entry, options).length ? entry : []));

export function fitOptions(wanted: unknown, deck = OWN_DECK): RecallOptions | string {
  const options = readOptions(wanted);
  if (!options) return REFUSALS.badOptions;
  if (!deck.some((_, entry) => promptsOf(deck, entry, options).length))
    return options.ask === 'listen' ? REFUSALS.nothingToHear : REFUSALS.nothingToAsk;
  return options.from === 'any' || indexOf(deck).columns[options.from] ? options : REFUSALS.noSuchFace;
}
