import { store, stored } from '../../elements/core/storage.js';

const asLevel = (raw: unknown): number => (Number.isSafeInteger(raw) ? Math.max(Number(raw), 0) : 0);

/** The highest level cleared, in this browser or `elsewhere`, or zero. */
export const highestLevel = (key: string, elsewhere?: number): number =>
  Math.max(asLevel(stored(key)), asLevel(elsewhere));

/** Keeps a level if it is this browser's highest, and says whether it beats the one from `elsewhere` too. */
export function keepIfHighest(key: string, level: number, elsewhere?: number): boolean {
  return level > highestLevel(key) && store(key, level) && level > asLevel(elsewhere);
}
