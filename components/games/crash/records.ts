import { store, storedRecord } from '../../elements/core/storage.js';
import { averageScore } from '../../rules/boards.js';
import { crashRules } from '../../rules/crash/rules.js';

/** What the console shows at its lower left. */
export interface CrashFigures {
  readonly highScore: number;
  /** Every start and restart, finished or not. */
  readonly played: number;
  /** Total points over games played. */
  readonly average: number;
}

/** The best players, best first, or why there are none to show. */
export type CrashLeaders =
  readonly { readonly name: string; readonly score: number }[] | 'loading' | 'unavailable';

export const LEADERS_SHOWN = 5;

/** The games that were played in this browser, for a page that supplies no figures. */
export interface Records {
  readonly played: number;
  readonly sum: number;
  /** Highest first. */
  readonly bests: readonly number[];
}

const count = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);

const topOf = (scores: readonly unknown[]): number[] =>
  scores
    .map(count)
    .filter(Boolean)
    .sort((one, other) => other - one)
    .slice(0, LEADERS_SHOWN);

function readRecords(key: string): Records {
  const { played, sum, bests } = storedRecord(key);
  return { played: count(played), sum: count(sum), bests: Array.isArray(bests) ? topOf(bests) : [] };
}

export const withStart = (records: Records): Records => ({ ...records, played: records.played + 1 });

export const withScore = ({ played, sum, bests }: Records, score: number): Records => ({
  played,
  sum: sum + score,
  bests: topOf([...bests, score]),
});

export function figuresOf({ played, sum, bests }: Records): CrashFigures {
  return { highScore: bests[0] ?? 0, played, average: averageScore(crashRules, { sum, played, entered: 0 }) };
}

/** Records in storage, and in memory for as long as storage refuses them. */
export class RecordBook {
  records: Records;
  private isStored = true;

  constructor(readonly key: string) {
    this.records = readRecords(key);
  }

  change(edit: (records: Records) => Records): void {
    // Read again, because another tab may have played since.
    this.records = edit(this.isStored ? readRecords(this.key) : this.records);
    this.isStored = store(this.key, this.records);
  }
}
