import { FACE_ENGLISH, type Scene } from '../../kit/index.js';
import { pairsVersions } from '../../rules/pairs/rules.js';
import { BOARD_ENGLISH } from './phrases.js';
import { MUSIC } from './sounds.js';

export const PAIRS = {
  versions: pairsVersions,
  phrases: BOARD_ENGLISH,
  borrowed: { 'emoji-face': FACE_ENGLISH },
  music: MUSIC,
};

export type PairsScene = Scene<typeof PAIRS>;
