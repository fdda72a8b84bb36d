import type { Deck } from '../deck.js';
import type { CardRules } from '../decks/deal.js';
import { missesByEntry } from '../decks/misses.js';
import type { Dealing } from '../decks/piles.js';
import {
  IllegalMove,
  isRecord,
  type Move,
  type Outcome,
  type Progress,
  TIMEOUT,
  type Wanted,
} from '../game.js';
import { isCleared, turnCard } from '../matching.js';
import { deal, type Deal, EXPRESSIONS } from './deal.js';
import { dealCards, optionsFor } from './deck.js';
import { isCount, type Level, LEVELS, readLevels } from './levels.js';

/** Only a game with none of these is ranked. */
export interface PairsOptions {
  /** No limit on misses or time. */
  readonly practice?: boolean;
  readonly levels?: readonly Level[];
  /** The number of faces in the designer's own deck. */
  readonly deckSize?: number;
  /** How a deck is dealt to the `levels`. The rules do without it. */
  readonly dealing?: Dealing;
}

export interface LevelResult {
  readonly points: number;
  readonly attempts: number;
  readonly milliseconds: number;
}

export type Ending = 'won' | 'misses' | 'time' | 'quit';

export interface PairsState extends Deal {
  readonly seed: string;
  readonly options: PairsOptions;
  /** The levels before the current one. */
  readonly finished: readonly LevelResult[];
  readonly level: Level;
  readonly points: number;
  readonly startedAt: number;
  /** The time of the latest move in this level. */
  readonly movedAt: number;
  /** The level's time and misses when its latest set was made: the next set's points count from here. */
  readonly lastSet: { readonly t: number; readonly misses: number };
  readonly ending?: Ending;
}

const MOST_FACES = 10_000;

export const levelBoard = (level: number): string => `pairs-level-${level}`;

export function pointsForSet(setSize: number, misses: number, milliseconds: number): number {
  return Math.max(20 * setSize, 100 * setSize - 15 * misses - Math.floor(milliseconds / 200));
}

/** The result of each level begun, the current one last. */
export function levelResults(state: PairsState): LevelResult[] {
  const { finished, points, table, movedAt, startedAt } = state;
  return [...finished, { points, attempts: table.attempts, milliseconds: movedAt - startedAt }];
}

export function totalResult(state: PairsState): LevelResult {
  return levelResults(state).reduce((sum, level) => ({
    points: sum.points + level.points,
    attempts: sum.attempts + level.attempts,
    milliseconds: sum.milliseconds + level.milliseconds,
  }));
}

function beginLevel(seed: string, options: PairsOptions, finished: LevelResult[], t: number): PairsState {
  const full = (options.levels ?? LEVELS)[finished.length] as Level;
  const level = options.practice ? { cards: full.cards, setSize: full.setSize, alike: full.alike } : full;
  const { table, faces } = deal(`${seed}/${finished.length + 1}`, level, options.deckSize);
  return {
    table,
    faces,
    ending: undefined,
    seed,
    options,
    finished,
    level,
    points: 0,
    startedAt: t,
    movedAt: t,
    lastSet: { t, misses: 0 },
  };
}

function flip(state: PairsState, move: Move): PairsState | IllegalMove {
  const table = turnCard(state.table, move);
  if (table instanceof IllegalMove) return table;
  const { faces, seed, options, finished, level, points, startedAt, lastSet } = state;
  const isSet = table.matched.length > state.table.matched.length;
  const earned = isSet ? pointsForSet(table.setSize, table.misses - lastSet.misses, move.t - lastSet.t) : 0;
  const hasWon = isCleared(table) && finished.length + 1 === (options.levels ?? LEVELS).length;
  // Spelled out, because a spread here would be the slowest step of verifying a game.
  return {
    table,
    faces,
    ending: table.misses === level.misses ? 'misses' : hasWon ? 'won' : undefined,
    seed,
    options,
    finished,
    level,
    points: points + earned,
    startedAt,
    movedAt: move.t,
    lastSet: isSet ? { t: move.t, misses: table.misses } : lastSet,
  };
}

function play(state: PairsState, move: Move): PairsState | IllegalMove {
  const cleared = isCleared(state.table);
  switch (move.type) {
    case 'flip':
      return flip(state, move);
    case 'next':
      if (!cleared) return new IllegalMove('the level is not clear');
      return beginLevel(state.seed, state.options, levelResults(state), move.t);
    case 'end':
      return { ...state, movedAt: cleared ? state.movedAt : move.t, ending: 'quit' };
    case TIMEOUT:
      return { ...state, movedAt: move.t, ending: 'time' };
    default:
      return new IllegalMove('Pairs has no such move');
  }
}

export interface PairsDetails {
  /** Undefined only while the game is under way. */
  readonly ending?: Ending;
  /** Each level that was begun, in order. */
  readonly levels: readonly LevelResult[];
  readonly total: LevelResult;
}

declare global {
  interface PairsGameDetails {
    pairs: PairsDetails;
  }
}

function outcome(state: PairsState): Outcome<PairsDetails> {
  const levels = levelResults(state);
  const total = totalResult(state);
  // A deck may have more levels than there are boards.
  const scores = levels
    .slice(0, LEVELS.length)
    .map(({ points }, index): [string, number] => [levelBoard(index + 1), points]);
  scores.push(['pairs', total.points]);
  return {
    score: total.points,
    board: 'pairs',
    entries: Object.fromEntries(scores.filter(([, points]) => points > 0)),
    details: { ending: state.ending, levels, total },
  };
}

function progress(state: PairsState): Progress {
  const levels = state.options.levels ?? LEVELS;
  const cardsIn = (some: readonly Level[]): number => some.reduce((sum, { cards }) => sum + cards, 0);
  const matched = cardsIn(levels.slice(0, state.finished.length)) + state.table.matched.length;
  return { share: matched / cardsIn(levels), attempts: totalResult(state).attempts };
}

function readOptions(raw: unknown): PairsOptions | undefined {
  if (!isRecord(raw)) return undefined;
  const { practice, levels, deckSize, dealing, ...rest } = raw;
  if (Object.keys(rest).length || (practice !== undefined && typeof practice !== 'boolean')) return undefined;
  if (deckSize !== undefined && !(isCount(deckSize, 1) && deckSize <= MOST_FACES)) return undefined;
  if (dealing !== undefined && !(dealing === 2 && levels)) return undefined;
  const read = readLevels(levels ?? LEVELS, deckSize ?? EXPRESSIONS);
  if (typeof read === 'string') return undefined;
  return { practice, deckSize, levels: levels === undefined ? undefined : read, ...(dealing && { dealing }) };
}

/** `firstLevels` cuts a game short after so many levels. */
function fitOptions({ firstLevels, ...wanted }: Wanted, deck?: Deck): PairsOptions | string | undefined {
  const whole = deck ? optionsFor(deck, wanted) : readOptions(wanted);
  if (typeof whole !== 'object' || !isCount(firstLevels, 1)) return whole;
  return fitOptions({ ...wanted, levels: (whole.levels ?? LEVELS).slice(0, firstLevels) }, deck);
}

/** Moves: `flip` a card, go to the `next` level, `end` the game, and `timeout`. */
export const pairsRules: CardRules<PairsState, PairsOptions> = {
  game: 'pairs',
  title: 'Pairs',
  version: 1,
  boards: [
    { id: 'pairs', label: 'Total', unit: 'points' },
    ...LEVELS.map((_, index) => ({
      id: levelBoard(index + 1),
      label: `Level ${index + 1}`,
      unit: 'points' as const,
      isLevel: true,
    })),
  ],
  takesDeck: true,
  choices: [
    {
      name: 'levels',
      label: 'Levels',
      values: ['All of them', 'Level 1 only', 'Levels 1 to 2', 'Levels 1 to 3'].map((label, firstLevels) => ({
        value: firstLevels || '',
        label,
        wanted: { firstLevels },
      })),
    },
  ],
  readOptions,
  fitOptions,
  isRanked: ({ practice, levels, deckSize }) => !practice && !levels && !deckSize,
  start: (seed, options) => beginLevel(seed, options, [], 0),
  play,
  phase: ({ ending, table }) => (ending ? 'over' : isCleared(table) ? 'level-clear' : 'playing'),
  deadline: ({ level, startedAt, table }) =>
    level.seconds && !isCleared(table) ? startedAt + level.seconds * 1000 : undefined,
  outcome,
  progress,
  dealt: ({ levels = LEVELS }) => levels.reduce((sets, { cards, setSize }) => sets + cards / setSize, 0),
  deal: dealCards,
  level: ({ finished }) => finished.length,
  misses: (recording) => missesByEntry(pairsRules, recording),
};

export const pairsVersions = [pairsRules];
