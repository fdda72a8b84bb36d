import { readCount, readTop } from '../../kit/index.js';
import { isRecord } from '../../rules/index.js';

/** What the console shows at its lower left. */
export interface CrashFigures {
  readonly highScore: number;
  /** Every start and restart, finished or not. */
  readonly played: number;
  /** Total points over games played. */
  readonly average: number;
}

export const LEADERS_SHOWN = 5;

/** The games that were played in this browser, for a page that supplies no figures. */
export interface Tally {
  readonly played: number;
  readonly sum: number;
  /** Highest first. */
  readonly bests: readonly number[];
}

export function readTally(raw: unknown): Tally {
  const { played, sum, bests } = isRecord(raw) ? raw : {};
  return { played: readCount(played), sum: readCount(sum), bests: readTop(bests, LEADERS_SHOWN) };
}

export function withScore({ played, sum, bests }: Tally, score: number): Tally {
  return readTally({ played, sum: sum + score, bests: [...bests, score] });
}

export function figuresOf({ played, sum, bests }: Tally): CrashFigures {
  return { highScore: bests[0] ?? 0, played, average: played && sum / played };
}
