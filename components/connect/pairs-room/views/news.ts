import type { Visit } from '../visit.js';
import type { Words } from './words.js';

/** What the member should know of their latest game. */
export function newsOf({ seat, game }: Visit, { say }: Words): string {
  if (seat?.race.wasPutBack) return say('noRestart');
  const { phrase, receipt } = seat?.delivery ?? {};
  return phrase && !game?.seed ? say(phrase, { rank: receipt?.rank ?? 0 }) : '';
}
