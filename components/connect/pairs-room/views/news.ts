import type { Visit } from '../visit.js';
import type { Words } from './words.js';

/** What the member should know of their latest game. */
export function newsOf({ seat, game }: Visit, { say }: Words): string {
  if (seat?.race.wasPutBack && seat.race.isPlaying) return say('noRestart');
  if (!seat?.delivery || game?.seed) return '';
  const { phrase, receipt } = seat.delivery;
  const awaitsPodium = phrase === 'ranked' && seat.wasRacing && seat.race.race?.phase === 'running';
  return awaitsPodium ? say('podiumFollows') : say(phrase, { rank: receipt?.rank ?? 0 });
}
