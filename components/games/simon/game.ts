import type { Scene } from '../../kit/index.js';
import { LEVELS } from '../../rules/simon/levels.js';
import { simonVersions } from '../../rules/simon/rules.js';
import { SIMON_ENGLISH } from './phrases.js';

export const SIMON = {
  versions: simonVersions,
  phrases: SIMON_ENGLISH,
  settings: { sounds: ['beeps', 'harpsichord', 'farm', 'raspberries', 'silence'], level: LEVELS },
  fixedInBrand: { sounds: ['beeps', 'harpsichord', 'silence'] },
} as const;

export type SimonScene = Scene<typeof SIMON>;
export type SimonSettings = SimonScene['settings'];
