import type { Deck } from '../deck.js';
import { type CardRules, dealDeck } from '../decks/deal.js';
import { layoutFor } from '../decks/layouts.js';
import { missesByEntry } from '../decks/misses.js';
import { DEALING, type Dealing, Piles } from '../decks/piles.js';
import { IllegalMove, isRecord, type Move, type Outcome, type Wanted } from '../game.js';
import { isCleared, type Layout, layTable, type Table, turnCard } from '../matching.js';
import { readLevel } from '../pairs/levels.js';
import { createRandom } from '../random.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface MatchUpOptions {
  readonly difficulty: Difficulty;
  /** The table for a deck, in place of the difficulty's. Such a game is unranked. */
  readonly layout?: Layout;
  /** Marks a game with a deck as practice of some of its entries. */
  readonly practice?: true;
  /** How a deck is dealt to the `layout`. The rules do without it. */
  readonly dealing?: Dealing;
}

export interface MatchUpState {
  readonly difficulty: Difficulty;
  readonly table: Table;
  /** When the first card was turned. */
  readonly startedAt?: number;
  /** When each pair was found, in the order of the table's `matched`. */
  readonly foundAt: readonly number[];
}

const range = (first: number, length: number): number[] =>
  Array.from({ length }, (_, index) => first + index);

/** No face is in two difficulties. */
export const FACES: Readonly<Record<Difficulty, readonly number[]>> = {
  easy: range(0, 6),
  medium: range(6, 10),
  hard: range(16, 12),
};

const LABELS: Readonly<Record<Difficulty, string>> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const isDifficulty = (value: unknown): value is Difficulty =>
  DIFFICULTIES.includes(value as Difficulty);

export const boardOf = (difficulty: Difficulty): string => `match-up-${difficulty}`;

/** What the timer reads at a play time. It runs from the first card to the last pair. */
export function timerAt({ table, startedAt }: MatchUpState, time: number): number {
  return startedAt === undefined ? 0 : (isCleared(table) ? table.turnedAt : time) - startedAt;
}

function play(state: MatchUpState, move: Move): MatchUpState | IllegalMove {
  if (move.type !== 'flip') return new IllegalMove('Match-up has no such move');
  const table = turnCard(state.table, move);
  if (table instanceof IllegalMove) return table;
  const isFound = table.matched.length > state.table.matched.length;
  return {
    ...state,
    table,
    startedAt: state.startedAt ?? move.t,
    foundAt: isFound ? [...state.foundAt, move.t] : state.foundAt,
  };
}

export interface MatchUpDetails {
  /** How many times cards were tried as a set, matches included. */
  readonly attempts: number;
}

declare global {
  interface PairsGameDetails {
    'match-up': MatchUpDetails;
  }
}

function outcome(state: MatchUpState): Outcome<MatchUpDetails> {
  const { table } = state;
  const score = timerAt(state, table.turnedAt);
  const board = boardOf(state.difficulty);
  return {
    score,
    board,
    entries: isCleared(table) ? { [board]: score } : {},
    details: { attempts: table.attempts },
  };
}

function readOptions(raw: unknown): MatchUpOptions | undefined {
  if (!isRecord(raw)) return undefined;
  const { difficulty, layout, practice, dealing, ...rest } = raw;
  if (!isDifficulty(difficulty) || Object.keys(rest).length) return undefined;
  if (dealing !== undefined && !(dealing === 2 && layout)) return undefined;
  if (layout === undefined) return practice === undefined ? { difficulty } : undefined;
  const level = readLevel(layout, FACES.hard.length);
  if (typeof level === 'string' || level.misses || level.seconds) return undefined;
  if (practice !== undefined && practice !== true) return undefined;
  const { cards, setSize, alike } = level;
  return {
    difficulty,
    layout: { cards, setSize, ...(alike && { alike }) },
    ...(practice && { practice }),
    ...(dealing && { dealing }),
  };
}

/** With a deck, a game is one table, of the size of set that most entries have. `practice` has the largest table. */
function fitOptions(wanted: Wanted, deck?: Deck): MatchUpOptions | string | undefined {
  const { difficulty = 'easy', practice } = wanted;
  if (!deck) return readOptions({ ...wanted, difficulty });
  if (!isDifficulty(difficulty)) return 'The difficulty must be easy, medium or hard.';
  const piles = new Piles(deck, DEALING);
  const pile = piles.setSizes
    .map((setSize) => piles.pile(setSize))
    .reduce((largest, other) => (other.entries.length > largest.entries.length ? other : largest));
  const sets = Math.floor((2 * FACES[practice === true ? 'hard' : difficulty].length) / pile.setSize);
  return {
    difficulty,
    layout: layoutFor(piles, pile, sets),
    ...(practice === true && { practice }),
    ...piles.options,
  };
}

function start(seed: string, { difficulty, layout }: MatchUpOptions): MatchUpState {
  const faces = layout ? range(0, layout.cards / layout.setSize) : FACES[difficulty];
  const table = layTable(createRandom(seed), faces, layout?.setSize ?? 2, layout?.alike);
  return { difficulty, table, foundAt: [] };
}

/** One move: `flip` a card. The only ending is an empty grid. */
export const matchUpRules: CardRules<MatchUpState, MatchUpOptions> = {
  game: 'match-up',
  title: 'Match-up',
  version: 1,
  boards: DIFFICULTIES.map((difficulty) => ({
    id: boardOf(difficulty),
    label: LABELS[difficulty],
    unit: 'milliseconds',
  })),
  takesDeck: true,
  choices: [
    {
      name: 'difficulty',
      label: 'Difficulty',
      values: DIFFICULTIES.map((value) => ({ value, label: LABELS[value] })),
    },
  ],
  readOptions,
  fitOptions,
  isRanked: ({ layout }) => !layout,
  start,
  play,
  phase: ({ table }) => (isCleared(table) ? 'over' : 'playing'),
  outcome,
  progress: ({ table }) => ({ share: table.matched.length / table.cards.length, attempts: table.attempts }),
  dealt: ({ layout }) => (layout ? layout.cards / layout.setSize : 0),
  deal: (seed, options, deck) =>
    options.layout &&
    dealDeck(seed, new Piles(deck, options.dealing ?? 1), [options.layout], () => start(seed, options).table),
  level: () => 0,
  misses: (recording) => missesByEntry(matchUpRules, recording),
};

export const matchUpVersions = [matchUpRules];
