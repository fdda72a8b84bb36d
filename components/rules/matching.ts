import { IllegalMove, type Move } from './game.js';
import type { Random } from './random.js';

/** How many cards a table has, and how they go together. */
export interface Layout {
  readonly cards: number;
  /** Cards to a set. */
  readonly setSize: number;
  /** Groups of sets, by number, that have one face in common. It follows from a deck. */
  readonly alike?: readonly (readonly number[])[];
}

/** Cards on a table, to be turned over in sets that show the same face. */
export interface Table {
  /** The face of each card, as a position in whatever deck the game uses. */
  readonly cards: readonly number[];
  readonly setSize: number;
  /** By card, for one whose face is in several sets: those sets. It goes with any of them. */
  readonly shared?: Readonly<Record<number, readonly number[]>>;
  /** Cards turned up in the attempt under way. */
  readonly open: readonly number[];
  readonly matched: readonly number[];
  /** The cards of the miss just made. They count as face down, and can be picked again at once. */
  readonly missed: readonly number[];
  /** When the latest card was turned. */
  readonly turnedAt: number;
  readonly attempts: number;
  readonly misses: number;
}

export type CardState = 'down' | 'up' | 'missed' | 'matched';

/** How long a miss stays in view when the player picks no other card. */
export const MISS_SHOWN_MS = 1000;

export function layTable(
  random: Random,
  faces: readonly number[],
  setSize: number,
  alike?: Layout['alike'],
): Table {
  // Loops, because `flatMap` would be much of the time that the server takes to verify a game.
  const laid: number[] = [];
  for (const face of faces) for (let copy = 0; copy < setSize; copy++) laid.push(face);
  const cards = random.shuffle(laid);
  const anyCardOf = (set: number): number =>
    random.pick([...cards.keys()].filter((card) => cards[card] === set));
  const shared =
    alike && Object.fromEntries(alike.flatMap((sets) => sets.map((set) => [anyCardOf(set), sets])));
  return { cards, setSize, shared, open: [], matched: [], missed: [], turnedAt: 0, attempts: 0, misses: 0 };
}

function goTogether({ cards, shared }: Table, one: number, other: number): boolean {
  const sets = shared?.[one] ?? shared?.[other];
  if (!sets) return cards[one] === cards[other];
  // Of two cards with the common face, neither is the rest of a set.
  return [one, other].some((card) => !shared?.[card] && sets.includes(cards[card] as number));
}

/** Turns the card that `move` names. An attempt ends with a full set, or at the first card that differs. */
export function turnCard(table: Table, { t, value: card = -1 }: Move): Table | IllegalMove {
  if (table.cards[card] === undefined) return new IllegalMove('there is no such card');
  if (table.open.includes(card) || table.matched.includes(card)) {
    return new IllegalMove(`card ${card + 1} is already face up`);
  }
  const { cards, setSize, shared, matched } = table;
  const turned = [...table.open, card];
  const isMiss = table.open.some((other) => !goTogether(table, card, other));
  const isSet = !isMiss && turned.length === setSize;
  return {
    cards,
    setSize,
    shared,
    open: isMiss || isSet ? [] : turned,
    matched: isSet ? [...matched, ...turned] : matched,
    missed: isMiss ? turned : [],
    turnedAt: t,
    attempts: table.attempts + Number(isMiss || isSet),
    misses: table.misses + Number(isMiss),
  };
}

export function isCleared(table: Table): boolean {
  return table.matched.length === table.cards.length;
}

/** When the latest miss turns back, if it is still in view at `time`. */
export function turnBackTime(table: Table, time: number): number | undefined {
  const due = table.turnedAt + MISS_SHOWN_MS;
  return table.missed.length > 0 && time < due ? due : undefined;
}

export function cardState(table: Table, card: number, time: number): CardState {
  if (table.matched.includes(card)) return 'matched';
  if (table.open.includes(card)) return 'up';
  return table.missed.includes(card) && turnBackTime(table, time) !== undefined ? 'missed' : 'down';
}
