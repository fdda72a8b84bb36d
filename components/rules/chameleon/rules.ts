import { IllegalMove, isRecord, type Move, type Outcome, type Rules } from '../game.js';
import {
  extend,
  type Pace,
  press,
  type PressResult,
  type Sequence,
  showAgain,
  startSequence,
} from '../sequence.js';

export { litStep, nextFlashChange, turnStartsAt } from '../sequence.js';

export interface ChameleonOptions {
  /** Whether the game begins in strict mode, where a mistake ends it. */
  readonly strict: boolean;
}

export interface ChameleonState {
  readonly sequence: Sequence;
  readonly strict: boolean;
  /** Strict throughout, with no level shown twice. Only such a game earns an entry. */
  readonly isRankable: boolean;
  readonly mistakes: number;
  readonly lastPress?: { readonly pad: number; readonly t: number; readonly result: PressResult };
  readonly ending?: 'mistake' | 'quit';
}

export const COLOURS = 5;
export const COUNTDOWN_MS = 3000;
/** From the end of the countdown to the first colour. */
export const LEAD_IN_MS = 800;
/** From the press that ends a turn to the next countdown. */
const VERDICT_MS = 1000;
/** A colour shows for 750 ms of its step. */
const STEP_MS = 1071;

const countDownFrom = (t: number): Pace => ({ showAt: t + COUNTDOWN_MS + LEAD_IN_MS, stepMs: STEP_MS });

/** The level being played, from 1. It is also the length of its sequence. */
export const levelOf = ({ sequence }: ChameleonState): number => sequence.steps.length;

export const levelsCleared = (state: ChameleonState): number => levelOf(state) - 1;

function pressColour(state: ChameleonState, move: Move): ChameleonState | IllegalMove {
  const judged = press(state.sequence, move);
  if (judged instanceof IllegalMove) return judged;
  const { sequence, result } = judged;
  const pressed = { ...state, sequence, lastPress: { pad: move.value as number, t: move.t, result } };
  if (result === 'right') return pressed;
  const pace = countDownFrom(move.t + VERDICT_MS);
  if (result === 'complete') return { ...pressed, sequence: extend(sequence, pace) };
  const missed = { ...pressed, mistakes: state.mistakes + 1 };
  return state.strict ? { ...missed, ending: 'mistake' } : { ...missed, sequence: showAgain(sequence, pace) };
}

function play(state: ChameleonState, move: Move): ChameleonState | IllegalMove {
  switch (move.type) {
    case 'press':
      return pressColour(state, move);
    case 'strict':
      if (move.value !== Number(!state.strict)) return new IllegalMove('that does not switch strict mode');
      return { ...state, strict: !state.strict, isRankable: false };
    case 'continue':
      return {
        ...state,
        sequence: showAgain(state.sequence, countDownFrom(move.t)),
        isRankable: state.isRankable && move.t < state.sequence.showAt,
        lastPress: undefined,
      };
    case 'end':
      return { ...state, ending: 'quit' };
    default:
      return new IllegalMove('Chameleon has no such move');
  }
}

export interface ChameleonDetails {
  /** Undefined only while the game is under way. */
  readonly ending?: ChameleonState['ending'];
  /** How many wrong colours were pressed. */
  readonly mistakes: number;
}

declare global {
  interface PairsGameDetails {
    chameleon: ChameleonDetails;
  }
}

function outcome(state: ChameleonState): Outcome<ChameleonDetails> {
  const score = levelsCleared(state);
  return {
    score,
    board: 'chameleon',
    entries: state.isRankable && score ? { chameleon: score } : {},
    details: { ending: state.ending, mistakes: state.mistakes },
  };
}

function readOptions(raw: unknown): ChameleonOptions | undefined {
  if (!isRecord(raw)) return undefined;
  const { strict, ...rest } = raw;
  return typeof strict === 'boolean' && !Object.keys(rest).length ? { strict } : undefined;
}

/** Moves: `press` a colour, switch `strict` mode to 0 or 1, `continue` from the level's countdown, and `end`. */
export const chameleonRules: Rules<ChameleonState, ChameleonOptions> = {
  game: 'chameleon',
  title: 'Chameleon',
  version: 1,
  boards: [{ id: 'chameleon', label: 'Levels', unit: 'points' }],
  readOptions,
  fitOptions: (wanted) => readOptions({ strict: true, ...wanted }),
  isRanked: ({ strict }) => strict,
  hasScore: ({ strict }) => strict,
  start: (seed, { strict }) => ({
    sequence: startSequence(seed, COLOURS, countDownFrom(0)),
    strict,
    isRankable: strict,
    mistakes: 0,
  }),
  play,
  phase: ({ ending }) => (ending ? 'over' : 'playing'),
  outcome,
};

export const chameleonVersions = [chameleonRules];
