import type { CrashPhrase } from './phrases.js';

/** The phrases that name a key, and what each becomes for a player who has only the console's buttons. */
const FOR_TOUCH: Partial<Record<CrashPhrase, CrashPhrase>> = {
  byEar: 'byEarTouch',
  startPrompt: 'startPromptTouch',
  restartPrompt: 'restartPromptTouch',
  resumePrompt: 'resumePromptTouch',
  backPrompt: 'backPromptTouch',
  unavailable: 'unavailableTouch',
};

/** A page that has reworded only the phrase for keys keeps its own words, rather than falling back to English. */
export function forTouch(
  phrase: CrashPhrase,
  wording?: Partial<Record<CrashPhrase, string>> | null,
): CrashPhrase {
  const touch = FOR_TOUCH[phrase] ?? phrase;
  return wording?.[phrase] !== undefined && wording[touch] === undefined ? phrase : touch;
}
