import { isRecord } from '../game.js';
import type { Layout } from '../matching.js';

export interface Level extends Layout {
  /** The number of misses that loses the game. No limit when absent. */
  readonly misses?: number;
  /** No limit when absent. */
  readonly seconds?: number;
}

export const LEVELS: readonly Level[] = [
  { cards: 6, setSize: 2, misses: 6, seconds: 60 },
  { cards: 10, setSize: 2, misses: 10, seconds: 90 },
  { cards: 12, setSize: 3, misses: 16, seconds: 120 },
  { cards: 18, setSize: 3, misses: 24, seconds: 180 },
  { cards: 20, setSize: 4, misses: 32, seconds: 240 },
  { cards: 24, setSize: 4, misses: 40, seconds: 300 },
];

const MOST_CARDS = 128;

export const isCount = (value: unknown, least: number): value is number =>
  Number.isSafeInteger(value) && (value as number) >= least;

const isAlike = (raw: unknown, sets: number): raw is Layout['alike'] =>
  Array.isArray(raw) &&
  raw.every((group) => Array.isArray(group) && group.every((set) => isCount(set, 0) && set < sets)) &&
  raw.flat().length <= sets;

/** Reads one level of a designer's own, or says what is wrong with it. A bare number is that many cards in pairs. */
export function readLevel(raw: unknown, faces: number): Level | string {
  const { cards, setSize = 2, misses, seconds, alike, ...rest } = isRecord(raw) ? raw : { cards: raw };
  const [stray] = Object.keys(rest);
  if (stray) return `"${stray}" is not one of cards, setSize, misses and seconds`;
  if (!isCount(cards, 2) || cards > MOST_CARDS) return `cards must be a whole number from 2 to ${MOST_CARDS}`;
  if (!isCount(setSize, 2)) return 'setSize must be a whole number, 2 or more';
  if (cards % setSize) return `${cards} cards do not divide into sets of ${setSize}`;
  if (cards / setSize > faces) return `it needs ${cards / setSize} faces, but the deck has only ${faces}`;
  if (misses !== undefined && !isCount(misses, 1)) return 'misses must be a whole number, 1 or more';
  if (seconds !== undefined && !isCount(seconds, 1)) return 'seconds must be a whole number, 1 or more';
  if (alike !== undefined && !isAlike(alike, cards / setSize)) return 'alike must be lists of its sets';
  return { cards, setSize, misses, seconds, ...(alike && { alike }) };
}

/** Reads a designer's own levels for a deck of so many faces, or says what is wrong with them. */
export function readLevels(raw: unknown, faces: number): Level[] | string {
  const levels = (Array.isArray(raw) ? raw : [raw]).map((level) => readLevel(level, faces));
  if (!levels.length) return 'There must be at least one level.';
  const faulty = levels.findIndex((level) => typeof level === 'string');
  return faulty < 0 ? (levels as Level[]) : `Level ${faulty + 1}: ${levels[faulty] as string}.`;
}
