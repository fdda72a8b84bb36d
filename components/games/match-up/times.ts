import { isRecord } from '../../rules/index.js';
import { boardOf, DIFFICULTIES, type Difficulty, isDifficulty } from '../../rules/match-up/rules.js';

/** A time that may have been set elsewhere, on a day that is not known here. */
export interface Timing {
  readonly difficulty: Difficulty;
  readonly milliseconds: number;
  readonly date?: number;
  /** It waits for a moderator, and has no rank meanwhile. */
  readonly isHeld?: boolean;
}

export interface Time extends Timing {
  /** When it was set, as `Date.now()` counts. */
  readonly date: number;
  /** Who set it, in the ranked list, if they said. */
  readonly name?: string;
}

const MOST_KEPT = 100;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function isTime(raw: unknown): raw is Time {
  if (!isRecord(raw)) return false;
  const { difficulty, milliseconds, date, name = '' } = raw;
  return isDifficulty(difficulty) && isCount(milliseconds) && isCount(date) && typeof name === 'string';
}

export const readTimes = (raw: unknown): Time[] => (Array.isArray(raw) ? raw.filter(isTime) : []);

/** The same game, whatever name it has by now. */
export const isSame = (one: Time, other: Time): boolean =>
  one.date === other.date && one.milliseconds === other.milliseconds && one.difficulty === other.difficulty;

/** Where a time stands in its difficulty after some earlier times. A tie goes to the earlier. */
export const rankAfter = (earlier: readonly Timing[], { difficulty, milliseconds }: Timing): number =>
  1 +
  earlier.filter(
    (time) => !time.isHeld && time.difficulty === difficulty && time.milliseconds <= milliseconds,
  ).length;

/** Where a time stands in its difficulty, in a list that has the newest first. */
export function rankAmong(times: readonly Timing[], time: Timing): number {
  const place = times.indexOf(time);
  const contenders = times.filter((other, index) => index > place || other.milliseconds < time.milliseconds);
  return rankAfter(contenders, time);
}

/** A player's times, and after them each of their account's bests that was set elsewhere. */
export function withBests(times: readonly Time[], bests: Readonly<Record<string, number>>): Timing[] {
  const elsewhere = DIFFICULTIES.flatMap((difficulty) => {
    const milliseconds = bests[boardOf(difficulty)];
    const isHere = times.some((time) => time.difficulty === difficulty && time.milliseconds === milliseconds);
    return isCount(milliseconds) && !isHere ? [{ difficulty, milliseconds }] : [];
  });
  return [...times, ...elsewhere];
}

export const markHeld = (
  times: readonly Timing[],
  held: Readonly<Record<string, readonly number[]>>,
): Timing[] =>
  times.map((time) => ({ ...time, isHeld: held[boardOf(time.difficulty)]?.includes(time.milliseconds) }));

/** Of a list that has the newest first, the newest, and each difficulty's best however old. */
export const latest = (times: readonly Time[]): Time[] =>
  times.filter((time, index) => index < MOST_KEPT || rankAmong(times, time) === 1);

export const fastest = (times: readonly Time[]): Time[] =>
  [...times].sort((a, b) => a.milliseconds - b.milliseconds || a.date - b.date).slice(0, MOST_KEPT);
