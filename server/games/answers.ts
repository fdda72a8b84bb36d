// Checks on what rules give back. Each gives the answer in a form that is safe to use, or throws what is wrong.
import { inspect } from 'node:util';
import { z } from 'zod';
import { boardIds } from '../../components/rules/catalogue.js';
import {
  type EntryMisses,
  IllegalMove,
  type Outcome,
  type Phase,
  type Rules,
} from '../../components/rules/game.js';
import { MOST_MOVES } from '../../components/rules/recording.js';
import { DETAILS_BYTES, HIGHEST_SCORE } from '../limits.js';
import { expectShape } from './describe.js';

const PHASES: readonly unknown[] = ['playing', 'level-clear', 'over'] satisfies Phase[];
const LONGEST_REASON = 200;

const SCORE = `must be a whole number within ${HIGHEST_SCORE} of zero`;
const score = z.int(SCORE).min(-HIGHEST_SCORE, SCORE).max(HIGHEST_SCORE, SCORE);
const MARK = 'must be a number from 0 to 1';
const ENTRY = 'must be a place in the deck, from 0';
const MISSES = 'must be a whole number from 1';
const entry = z.int(ENTRY).min(0, ENTRY);
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.array(item, 'must be a list').max(MOST_MOVES, `must have at most ${MOST_MOVES} items`);
const misses = listOf(
  z.object({ entry, misses: z.int(MISSES).min(1, MISSES) }, 'must have an entry and misses'),
);
const outcome = z.object(
  {
    score,
    board: z.string('must be the id of a board'),
    entries: z.record(z.string(), score.optional(), 'must be scores by board'),
    mark: z.number(MARK).min(0, MARK).max(1, MARK).optional(),
    answers: listOf(
      z.object({ entry, isRight: z.boolean('must be true or false') }, 'must have an entry and isRight'),
    ).optional(),
    details: z.unknown().optional(),
  },
  'must have a score, a board and entries',
);

/** Whether JSON holds a value, rather than dropping or changing it. An undefined member is merely absent. */
function suitsJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return /^\[object (Undefined|Null|Boolean|String|Array|Object)]$/.test(
    Object.prototype.toString.call(value),
  );
}

function asJson(value: unknown, name: string, mostBytes: number): unknown {
  if (value === undefined) return undefined;
  const json = JSON.stringify(value, (_, member: unknown) => {
    if (suitsJson(member)) return member;
    throw new Error(`${name} must be JSON, which cannot hold ${inspect(member, { depth: -1 })}`);
  });
  if (Buffer.byteLength(json) > mostBytes) throw new Error(`${name} must be at most ${mostBytes} bytes`);
  return JSON.parse(json);
}

export const checkOptions = (options: unknown, mostBytes: number): unknown =>
  asJson(options, 'options', mostBytes);

export const checkFitted = (fitted: unknown, mostBytes: number): unknown =>
  typeof fitted === 'string' ? fitted.slice(0, LONGEST_REASON) : checkOptions(fitted, mostBytes);

export const checkMisses = (raw: unknown): EntryMisses[] => expectShape(misses, raw, 'misses');

export function checkState(state: unknown): unknown {
  if (state === undefined || state === null || Number.isNaN(state) || state instanceof IllegalMove)
    throw new Error(`${inspect(state)} is not a state`);
  return state;
}

export function checkPlayed(next: unknown): unknown {
  if (next instanceof IllegalMove) return new IllegalMove(String(next.reason).slice(0, LONGEST_REASON));
  return checkState(next);
}

export function checkPhase(phase: unknown): Phase {
  if (!PHASES.includes(phase)) throw new Error(`${inspect(phase, { depth: -1 })} is not a phase`);
  return phase as Phase;
}

export function checkDeadline(deadline: unknown): number | undefined {
  if (deadline === undefined || deadline === null) return undefined;
  if (typeof deadline === 'number' && !Number.isNaN(deadline)) return deadline;
  throw new Error(`${inspect(deadline, { depth: -1 })} is not a time`);
}

export function checkOutcome(rules: Rules, raw: unknown): Outcome {
  const { score, board, entries, mark, answers, details } = expectShape(outcome, raw, 'outcome');
  const earned = Object.entries(entries).filter((entry): entry is [string, number] => entry[1] !== undefined);
  for (const [id, figure] of [[board, score] as const, ...earned]) {
    const unit = rules.boards.find((own) => own.id === id)?.unit;
    if (!unit) throw new Error(`"${id}" is not one of its boards, which are ${boardIds(rules).join(', ')}`);
    if (unit === 'milliseconds' && figure < 0) throw new Error(`the time on "${id}" is below zero`);
  }
  return {
    score,
    board,
    entries: Object.fromEntries(earned),
    mark,
    answers,
    details: asJson(details, 'outcome.details', DETAILS_BYTES),
  };
}
