import { store, stored } from '../../elements/core/storage.js';

const PLACES = 5;

const isScore = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

/** One player's best games in this browser. They last for the visit even when storage is blocked. */
export class TopScores {
  private unsaved?: readonly number[];

  constructor(readonly key: string) {}

  /** Best first, padded with zeros. */
  list(): number[] {
    const kept = this.unsaved ?? stored(this.key);
    const scores = Array.isArray(kept) ? kept.filter(isScore).sort((a, b) => b - a) : [];
    return Array.from({ length: PLACES }, (_, place) => scores[place] ?? 0);
  }

  /** True if it is a new best. */
  add(points: number): boolean {
    const before = this.list();
    const after = [...before, points].sort((a, b) => b - a).slice(0, PLACES);
    this.unsaved = store(this.key, after) ? undefined : after;
    return before.every((score) => points > score);
  }
}
