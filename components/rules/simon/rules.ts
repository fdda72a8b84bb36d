import { IllegalMove, isRecord, type Move, type Outcome, type Rules, TIMEOUT } from '../game.js';
import { extend, press, type Sequence, startSequence } from '../sequence.js';
import { type Echo, echoPress } from './echo.js';
import { type Level, levelAt, LEVELS, PACES } from './levels.js';

export { litStep, nextFlashChange, turnStartsAt } from '../sequence.js';

export interface SimonOptions {
  /** The starting level. It sets only the speed. */
  readonly level: Level;
}

export interface SimonState {
  readonly sequence: Sequence;
  readonly points: number;
  readonly level: Level;
  /** Whether this sequence is the first at a level that the player has just earned. */
  readonly isLevelUp: boolean;
  readonly echo?: Echo;
  readonly mistake?: { readonly pad: number; readonly t: number };
  readonly isOver: boolean;
}

const POINTS_A_SEQUENCE = 5;

const PADS = 4;
const LEAD_IN_MS = 1000;
const LEVEL_UP_MS = 2000;
/** A mistake is shown before the game ends, so that taps already on their way cannot dismiss the result. */
const MISTAKE_MS = 1000;

function start(seed: string, { level }: SimonOptions): SimonState {
  const sequence = startSequence(seed, PADS, { showAt: LEAD_IN_MS, stepMs: PACES[level].stepMs });
  return { sequence, points: 0, level, isLevelUp: false, isOver: false };
}

function nextSequence(state: SimonState, t: number): SimonState {
  const points = state.points + POINTS_A_SEQUENCE;
  const level = levelAt(points, state.level);
  const isLevelUp = level > state.level;
  const pace = { showAt: t + (isLevelUp ? LEVEL_UP_MS : LEAD_IN_MS), stepMs: PACES[level].stepMs };
  return { ...state, sequence: extend(state.sequence, pace), points, level, isLevelUp };
}

function play(state: SimonState, move: Move): SimonState | IllegalMove {
  if (move.type === TIMEOUT) return { ...state, isOver: true };
  if (move.type !== 'press') return new IllegalMove('Simon has no such move');
  if (state.mistake) return new IllegalMove('a mistake had already been made');
  const judged = press(state.sequence, move);
  if (judged instanceof IllegalMove) return judged;

  const { t, value: pad = 0 } = move;
  if (judged.result === 'wrong') return { ...state, echo: undefined, mistake: { pad, t } };
  const pressed = {
    ...state,
    sequence: judged.sequence,
    echo: echoPress(state.sequence, state.echo, pad, t),
  };
  return judged.result === 'complete' ? nextSequence(pressed, t) : pressed;
}

export interface SimonDetails {
  /** The speed that was reached, from 1. */
  readonly level: number;
  /** How many sequences were repeated in full. */
  readonly sequences: number;
}

declare global {
  interface PairsGameDetails {
    simon: SimonDetails;
  }
}

function outcome({ points, level }: SimonState): Outcome<SimonDetails> {
  return {
    score: points,
    board: 'simon',
    entries: points ? { simon: points } : {},
    details: { level, sequences: points / POINTS_A_SEQUENCE },
  };
}

function readOptions(raw: unknown): SimonOptions | undefined {
  if (!isRecord(raw)) return undefined;
  const { level: wanted = 1, ...rest } = raw;
  const level = LEVELS.find((offered) => offered === wanted);
  return level && !Object.keys(rest).length ? { level } : undefined;
}

/** Moves: `press` a pad, and the `timeout` that ends the game a second after a mistake. */
export const simonRules: Rules<SimonState, SimonOptions> = {
  game: 'simon',
  title: 'Simon',
  version: 1,
  boards: [{ id: 'simon', label: 'Points', unit: 'points' }],
  choices: [
    {
      name: 'level',
      label: 'Starting level',
      values: LEVELS.map((value) => ({ value, label: `Level ${value}` })),
    },
  ],
  readOptions,
  isRanked: () => true,
  start,
  play,
  phase: ({ isOver }) => (isOver ? 'over' : 'playing'),
  deadline: ({ mistake, isOver }) => (mistake && !isOver ? mistake.t + MISTAKE_MS : undefined),
  outcome,
};

export const simonVersions = [simonRules];
