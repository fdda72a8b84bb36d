// What a screen reader is told.
import type { SimonState } from '../rules/simon/rules.js';
import { expectedPad } from './scene.js';
import { colourOf } from './singers.js';
import type { SimonSay } from './wording.js';

export function correction(game: SimonState, say: SimonSay): string {
  return say('expected', { pad: say(`${colourOf(expectedPad(game))}Pad`) });
}

/** Nothing for a right press in mid-sequence, and little at its end: speech must be over before the playback. */
export function commentary(game: SimonState, before: SimonState, say: SimonSay): string[] {
  const { points, level, isOver, mistake, isLevelUp } = game;
  if (isOver) return [`${say('over')}.`, say('score', { points })];
  if (mistake) return [`${say('mistake')}.`, correction(game, say)];
  if (points === before.points) return [];
  return [say('score', { points }), isLevelUp ? `${say('level', { level })}.` : ''];
}
