import { store, stored } from '../internal/storage.js';

/** The highest level cleared in this browser, or zero. */
export function highestLevel(key: string): number {
  const level = stored(key);
  return typeof level === 'number' && Number.isSafeInteger(level) && level > 0 ? level : 0;
}

/** Keeps a level if it is the highest yet, and says whether it was. */
export function keepIfHighest(key: string, level: number): boolean {
  return level > highestLevel(key) && store(key, level);
}
