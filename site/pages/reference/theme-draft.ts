import { isRecord } from '../../../components/rules/game.js';
import { playerStorage } from '../../scripts/players/player-storage.js';

/** A brand in the making. Of its first three, each overrides the one before it. */
export interface Draft {
  /** The built-in theme that it starts from. */
  readonly base: string;
  /** The brand colour, or nothing. */
  readonly brand: string;
  /** What was typed, by token, whether it is valid or not. */
  readonly edits: Readonly<Record<string, string>>;
  readonly name: string;
  /** A `data:` URL, or nothing. */
  readonly logo: string;
  /** As `logo`. */
  readonly cardBack: string;
}

export const BLANK_DRAFT: Draft = { base: 'default', brand: '', edits: {}, name: '', logo: '', cardBack: '' };

const KEY = 'theme-draft';

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export function loadDraft(): Draft {
  const { base, brand, edits, name, logo, cardBack } = playerStorage.record(KEY);
  if (typeof base !== 'string' || typeof brand !== 'string' || !isRecord(edits)) return BLANK_DRAFT;
  return {
    base,
    brand,
    edits: Object.fromEntries(Object.entries(edits).map(([token, edit]) => [token, String(edit)])),
    name: textOf(name),
    logo: textOf(logo),
    cardBack: textOf(cardBack),
  };
}

/** False if the browser will not keep it. */
export const saveDraft = (draft: Draft): boolean => playerStorage.set(KEY, draft);
