import type { PhraseOf, Scene } from '../../kit/index.js';
import { chameleonVersions } from '../../rules/chameleon/rules.js';
import { THEMES } from './colours.js';
import { CHAMELEON_ENGLISH } from './phrases.js';

export const CHAMELEON = {
  versions: chameleonVersions,
  phrases: CHAMELEON_ENGLISH,
  byHands: { turn: { touch: 'turnByTouch', keyboard: 'turnByKeys' } },
  settings: { theme: THEMES, strict: [false, true], muted: [false, true] },
};

export type ChameleonScene = Scene<typeof CHAMELEON>;
export type ChameleonSettings = ChameleonScene['settings'];
export type ChameleonPhrase = PhraseOf<typeof CHAMELEON>;
