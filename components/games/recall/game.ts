import type { Scene } from '../../kit/index.js';
import { ASKS } from '../../rules/recall/options.js';
import { recallVersions } from '../../rules/recall/rules.js';
import { RECALL_ENGLISH } from './phrases.js';

export const RECALL = {
  versions: recallVersions,
  phrases: RECALL_ENGLISH,
  settings: { muted: [false, true], ask: ASKS, reversed: [false, true] },
} as const;

export type RecallScene = Scene<typeof RECALL>;
