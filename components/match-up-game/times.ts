import { store, stored } from '../internal/storage.js';
import { isRecord } from '../rules/game.js';
import { type Difficulty, isDifficulty } from '../rules/match-up/rules.js';

export interface Time {
  readonly difficulty: Difficulty;
  readonly milliseconds: number;
  /** When it was set, as `Date.now()` counts. */
  readonly date: number;
  /** Who set it, in the ranked list. */
  readonly name?: string;
}

const MOST_KEPT = 100;

function isTime(raw: unknown): raw is Time {
  if (!isRecord(raw)) return false;
  const { difficulty, milliseconds, date, name = '' } = raw;
  const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
  return isDifficulty(difficulty) && isCount(milliseconds) && isCount(date) && typeof name === 'string';
}

/** A list of times in this browser. It is read afresh at each use, since another tab may add to it. */
export class Times {
  constructor(private readonly key: string) {}

  all(): Time[] {
    const list = stored(this.key);
    return Array.isArray(list) ? list.filter(isTime) : [];
  }

  /** Where a new time would stand in its difficulty. A tie goes to the earlier time. */
  rankOf({ difficulty, milliseconds }: Time): number {
    return (
      1 +
      this.all().filter((time) => time.difficulty === difficulty && time.milliseconds <= milliseconds).length
    );
  }

  /** Adds a time to a list that keeps the newest, first. */
  addAsLatest(time: Time): void {
    store(this.key, [time, ...this.all()].slice(0, MOST_KEPT));
  }

  /** Adds a time to a list that keeps the fastest, first. False if it is not kept. */
  addInOrder(time: Time): boolean {
    const kept = [...this.all(), time].sort((a, b) => a.milliseconds - b.milliseconds).slice(0, MOST_KEPT);
    return kept.includes(time) && store(this.key, kept);
  }
}
