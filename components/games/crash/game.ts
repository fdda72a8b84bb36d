import type { Scene } from '../../kit/index.js';
import { crashVersions } from '../../rules/crash/rules.js';
import { CRASH_ENGLISH } from './phrases.js';

const NAMING_A_KEY = ['byEar', 'startPrompt', 'restartPrompt', 'resumePrompt', 'backPrompt', 'unavailable'];

export const CRASH = {
  versions: crashVersions,
  phrases: CRASH_ENGLISH,
  byHands: Object.fromEntries(NAMING_A_KEY.map((phrase) => [phrase, { touch: `${phrase}Touch` }])),
  settings: {
    muted: [false, true],
    playerTheme: ['jellies', 'robots', 'cats', 'ninjas', 'dice'],
    deviceTheme: ['coral', 'mint', 'lemon', 'lilac', 'retro'],
  },
} as const;

export type CrashScene = Scene<typeof CRASH>;
export type CrashSettings = CrashScene['settings'];
