import type { Scene } from '../../kit/index.js';
import { matchUpVersions } from '../../rules/match-up/rules.js';
import { MATCH_UP_ENGLISH } from './phrases.js';

export const MATCH_UP = { versions: matchUpVersions, phrases: MATCH_UP_ENGLISH };

export type MatchUpScene = Scene<typeof MATCH_UP>;
