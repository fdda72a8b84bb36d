import { isRecord } from '../../../components/rules/game.js';
import { playerStorage } from '../../scripts/players/player-storage.js';

/** A theme in the making. Each layer overrides the one before it. */
export interface Draft {
  /** The built-in theme that it starts from. */
  readonly base: string;
  /** The brand colour, or nothing. */
  readonly brand: string;
  /** What was typed, by token, whether it is valid or not. */
  readonly edits: Readonly<Record<string, string>>;
}

export const BLANK_DRAFT: Draft = { base: 'default', brand: '', edits: {} };

const KEY = 'theme-draft';

export function loadDraft(): Draft {
  const { base, brand, edits } = playerStorage.record(KEY);
  if (typeof base !== 'string' || typeof brand !== 'string' || !isRecord(edits)) return BLANK_DRAFT;
  return {
    base,
    brand,
    edits: Object.fromEntries(Object.entries(edits).map(([name, edit]) => [name, String(edit)])),
  };
}

/** False if the browser will not keep it. */
export const saveDraft = (draft: Draft): boolean => playerStorage.set(KEY, draft);
