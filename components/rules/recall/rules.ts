import type { Deck } from '../deck.js';
import { IllegalMove, type Move, type Outcome, type Rules } from '../game.js';
import { createRandom } from '../random.js';
import type { Place } from './faces.js';
import { askableIn, CHOICES, fitOptions, readOptions, type RecallOptions } from './options.js';
import { OWN_DECK } from './own-deck.js';
import { answerOf, choicesFor, judgeTyped, typeableFor } from './question.js';
import { firstLesson, lessonSteps, quizSteps, readLesson, type Step, withRepeat } from './sitting.js';
import type { Closeness } from './spelling.js';

/** The step on show. */
export interface Question extends Step {
  /** Empty unless it can be answered by choice. */
  readonly choices: readonly Place[];
  readonly askedAt: number;
}

export interface Verdict {
  readonly result: Closeness | 'passed';
  readonly points: number;
  /** Which choice was picked, or what was typed. */
  readonly choice?: number;
  readonly text?: string;
  /** The faces of a set that are still to be given, and so are not yet shown. */
  readonly left: readonly number[];
}

export interface RecallState {
  readonly seed: string;
  readonly options: RecallOptions;
  readonly deck: Deck;
  /** The entries of this game, in the order in which they first come. */
  readonly entries: readonly number[];
  readonly question: Question;
  /** How the question was answered, once it has been. */
  readonly verdict?: Verdict;
  readonly steps: readonly Step[];
  /** How many steps have come before this one. */
  readonly turn: number;
  /** The entries that were ever not right, and those that will not be asked again. */
  readonly missed: readonly number[];
  readonly done: readonly number[];
  readonly points: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** In `listen`, the player has chosen to write. */
  readonly prefersTyping: boolean;
  /** A lesson may be changed for another, as the game's first move. */
  readonly canPlan?: boolean;
  readonly isOver: boolean;
}

export interface RecallDetails {
  /** How many entries the game had, and how many were right at first asking. */
  readonly entries: number;
  readonly right: number;
  readonly bestStreak: number;
}

declare global {
  interface PairsGameDetails {
    recall: RecallDetails;
  }
}

export const BOARD = 'recall';

/** What a right answer earns at least, and how long its bonus for speed takes to run out. */
const WORTH = { choose: { points: 100, bonusMs: 10_000 }, type: { points: 150, bonusMs: 20_000 } };
const SPEED_BONUS = 50;
const STREAK_BONUS = 10;
const LONGEST_PAID_STREAK = 10;
/** For an answer that is nearly right, or right when it comes back. */
const CONSOLATION = 25;

/** A lesson with no miss has 60. This keeps one that never goes right within what the server will replay. */
const MOST_TURNS = 1000;

type Unposed = Omit<RecallState, 'question'>;

/**
 * An answer that has been on show can be ruled out, so a quiz offers those that have not. A lesson offers those that
 * have, or the answer would be the only word that looked familiar.
 */
function preferenceIn({ options, entries, steps, missed, done }: Unposed): (entry: number) => number {
  if (options.ask !== 'learn')
    return (entry) => (missed.includes(entry) ? -1 : done.includes(entry) ? -2 : 0);
  const unseen = steps.flatMap(({ way, entry }) => (way === 'show' ? entry : []));
  return (entry) => Number(entries.includes(entry) && !unseen.includes(entry));
}

/** A picture cannot be typed, and one choice is none: such a step is asked the other way. */
function pose(state: Unposed, step: Step, askedAt: number): RecallState {
  const { deck, options, seed, turn, prefersTyping } = state;
  const canType = typeableFor(deck, options, step).length > 0;
  const wantsTyping = options.ask === 'listen' ? prefersTyping : step.way === 'type';
  const needsChoices = options.ask === 'listen' || !(wantsTyping && canType);
  const hasMatch = answerOf(step).face !== step.from;
  const choices =
    step.way !== 'show' && needsChoices && hasMatch
      ? choicesFor(deck, step, createRandom(`${seed}/${turn}`), preferenceIn(state))
      : [];
  const asked = canType && (wantsTyping || choices.length < 2) ? 'type' : 'choose';
  const question = { ...step, way: step.way === 'show' ? step.way : asked, choices, askedAt } as const;
  return { ...state, question, verdict: undefined };
}

function open(seed: string, options: RecallOptions, deck: Deck, all: readonly Step[], time = 0): RecallState {
  const [first = { way: 'show', entry: 0, from: 0, wanted: [] }, ...steps] = all;
  const entries = [...new Set(all.map(({ entry }) => entry))];
  const figures = { turn: 0, points: 0, streak: 0, bestStreak: 0, missed: [], done: [] };
  const state = { seed, options, deck, entries, steps, ...figures, prefersTyping: false, isOver: false };
  return pose(state, first, time);
}

function start(seed: string, options: RecallOptions, deck = OWN_DECK): RecallState {
  const random = createRandom(seed);
  const steps =
    options.ask === 'learn'
      ? lessonSteps(deck, options, firstLesson(deck, options), random)
      : quizSteps(deck, options, random);
  return { ...open(seed, options, deck, steps), canPlan: options.ask === 'learn' };
}

/** What a player knows is in their browser alone, so it comes as a move, which the server can replay. */
function planLesson(state: RecallState, { t, text = '' }: Move): RecallState | IllegalMove {
  const { seed, options, deck, canPlan } = state;
  const lesson = canPlan && readLesson(text, deck, options);
  if (!lesson) return new IllegalMove('that is no lesson to begin with');
  return open(seed, options, deck, lessonSteps(deck, options, lesson, createRandom(seed)), t);
}

function pointsFor(
  { options, question, streak }: RecallState,
  result: Verdict['result'],
  time: number,
): number {
  if (result !== 'right') return result === 'nearly' && !question.isRepeat ? CONSOLATION : 0;
  if (question.isRepeat) return CONSOLATION;
  const { points, bonusMs } = WORTH[question.way === 'type' ? 'type' : 'choose'];
  const timeLeft = options.ask === 'learn' ? 0 : Math.max(0, bonusMs - (time - question.askedAt));
  const forStreak = STREAK_BONUS * Math.min(streak, LONGEST_PAID_STREAK);
  return points + forStreak + Math.ceil((SPEED_BONUS * timeLeft) / bonusMs);
}

const including = (list: readonly number[], entry: number): readonly number[] =>
  list.includes(entry) ? list : [...list, entry];

/** `face` is the one that was given, where that is not the next one wanted. */
function answer(
  state: RecallState,
  time: number,
  given: Omit<Verdict, 'points' | 'left'>,
  face = answerOf(state.question).face,
): RecallState {
  const { deck, options, question, missed, done } = state;
  const { way, entry, from, wanted, isRepeat } = question;
  const isRight = given.result === 'right';
  const left = isRight && options.ask !== 'listen' ? wanted.filter((other) => other !== face) : [];
  const rest = left.length ? [{ way, entry, from, wanted: left, isRepeat }] : [];
  const steps = isRight ? [...rest, ...state.steps] : withRepeat(deck, options, state.steps, question);
  const points = pointsFor(state, given.result, time);
  const streak = isRight ? state.streak + 1 : 0;
  return {
    ...state,
    canPlan: false,
    verdict: { ...given, points, left },
    steps,
    missed: isRight ? missed : including(missed, entry),
    done: steps.some((step) => step.entry === entry) ? done : including(done, entry),
    points: state.points + points,
    streak,
    bestStreak: Math.max(streak, state.bestStreak),
  };
}

function goOn(state: RecallState, time: number): RecallState {
  const [step, ...steps] = state.steps;
  const turn = state.turn + 1;
  if (!step || turn === MOST_TURNS) return { ...state, isOver: true };
  return pose({ ...state, steps, turn, canPlan: false }, step, time);
}

/** Whether the player may change between picking and writing. */
export const canSwitch = ({ deck, options, question }: RecallState): boolean =>
  options.ask === 'listen' && question.choices.length > 1 && typeableFor(deck, options, question).length > 0;

function play(state: RecallState, move: Move): RecallState | IllegalMove {
  const { deck, options, question, verdict } = state;
  const { t, type, value = -1, text = '' } = move;
  if (type === 'end') return { ...state, isOver: true };
  if (type === 'plan') return planLesson(state, move);
  if (verdict || question.way === 'show')
    return type === 'next' ? goOn(state, t) : new IllegalMove('there is no question to answer');
  if (type === 'pass') return answer(state, t, { result: 'passed' });
  if (type === 'switch' && canSwitch(state)) {
    const prefersTyping = question.way !== 'type';
    return { ...state, prefersTyping, question: { ...question, way: prefersTyping ? 'type' : 'choose' } };
  }
  const picked = question.choices[value];
  if (type === 'choose' && question.way === type && picked)
    return answer(state, t, { result: picked.entry === question.entry ? 'right' : 'wrong', choice: value });
  if (type === 'type' && question.way === type && text.trim()) {
    const { closeness, face } = judgeTyped(deck, options, question, text);
    return answer(state, t, { result: closeness, text }, face);
  }
  return new IllegalMove('that does not answer the question');
}

/** The entries that were right at every asking. */
export const rightIn = ({ done, missed }: RecallState): number[] =>
  done.filter((entry) => !missed.includes(entry));

/** A lesson that leaves entries out is no fair sample: it has those that its player knows least. So it has no mark. */
export function markOf(state: RecallState): number | undefined {
  const { deck, options, entries, done } = state;
  const isPartial = options.ask === 'learn' && done.length < askableIn(deck, options).length;
  return isPartial ? undefined : rightIn(state).length / Math.max(1, entries.length);
}

const hasScore = ({ ask }: RecallOptions): boolean => ask !== 'learn';

function outcome(state: RecallState): Outcome<RecallDetails> {
  const { options, entries, missed, done, points, bestStreak } = state;
  const mark = markOf(state);
  return {
    score: points,
    board: BOARD,
    entries: points && hasScore(options) ? { [BOARD]: points } : {},
    ...(mark !== undefined && { mark }),
    answers: entries
      .filter((entry) => missed.includes(entry) || done.includes(entry))
      .map((entry) => ({ entry, isRight: !missed.includes(entry) })),
    details: { entries: entries.length, right: rightIn(state).length, bestStreak },
  };
}

export const recallRules: Rules<RecallState, RecallOptions> = {
  game: 'recall',
  title: 'Recall',
  version: 1,
  boards: [{ id: BOARD, label: 'Points', unit: 'points' }],
  takesDeck: true,
  choices: CHOICES,
  readOptions,
  fitOptions,
  hasScore,
  isRanked: hasScore,
  dealt: (options, deck) => start('any', options, deck).entries.length,
  start,
  play,
  phase: ({ isOver }) => (isOver ? 'over' : 'playing'),
  outcome,
  progress: ({ entries, done }) => ({ share: done.length / Math.max(1, entries.length) }),
};

export const recallVersions = [recallRules];
