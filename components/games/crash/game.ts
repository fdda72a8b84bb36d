import type { Scene } from '../../kit/index.js';
import { crashVersions } from '../../rules/crash/rules.js';
import { CRASH_ENGLISH } from './phrases.js';

const NAMING_A_KEY = ['byEar', 'startPrompt', 'restartPrompt', 'resumePrompt', 'backPrompt', 'unavailable'];

export const CRASH = {
  versions: crashVersions,
  phrases: CRASH_ENGLISH,
  byHands: {
    ...Object.fromEntries(NAMING_A_KEY.map((phrase) => [phrase, { touch: `${phrase}Touch` }])),
    byEarPlain: { touch: 'byEarTouch' },
  },
  settings: {
    muted: [false, true],
    playerTheme: ['jellies', 'robots', 'cats', 'ninjas', 'dice'],
    deviceTheme: ['coral', 'mint', 'lemon', 'lilac', 'retro'],
  },
  fixedInBrand: { playerTheme: 'dice', deviceTheme: 'coral' },
} as const;

export type CrashScene = Scene<typeof CRASH>;
export type CrashSettings = CrashScene['settings'];

export type ThemeKind = 'playerTheme' | 'deviceTheme';

/** The themes to choose from. There are none if they are fixed, or would change only sprites that the page has replaced. */
export function themesOf(
  kind: ThemeKind,
  { choices, artwork }: CrashScene,
): readonly CrashSettings[ThemeKind][] {
  const isReplaced = kind === 'playerTheme' && artwork('left-square') && artwork('right-square');
  return isReplaced ? [] : (choices[kind] ?? []);
}
