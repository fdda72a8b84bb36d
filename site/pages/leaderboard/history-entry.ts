import type { JustSaved } from '../../scripts/scores/just-saved.js';

/** What the page keeps in its history entry, so that Back and a reload find it as it was. */
interface Entry {
  readonly cursors?: readonly string[];
  readonly justSaved?: JustSaved;
  /** Whose game that is. */
  readonly owner?: string;
}

export const historyEntry = (): Entry => (history.state ?? {}) as Entry;

export const keepInHistory = (changes: Entry): void =>
  history.replaceState({ ...historyEntry(), ...changes }, '');
