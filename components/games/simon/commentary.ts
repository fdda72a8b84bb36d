// What a screen reader is told.
import { litStep } from '../../rules/sequence.js';
import type { SimonState } from '../../rules/simon/rules.js';
import { expectedPad } from './scene.js';
import { colourOf } from './singers.js';
import type { SimonSay } from './phrases.js';

/** How long a screen reader at its default rate takes over a colour said by itself. */
const COLOUR_MS = 750;

/** The colours still to be shown at `time`, the lit one included. */
export function coloursToCome({ sequence }: SimonState, time: number, say: SimonSay): string {
  const { steps, showAt, stepMs } = sequence;
  const next = litStep(sequence, time) ?? Math.ceil((time - showAt) / stepMs);
  return steps
    .slice(next)
    .map((pad) => say(colourOf(pad)))
    .join(' ');
}

/** Colours that come faster than they can be said one by one are said in one breath, as the first lights. */
export const isSaidAtOnce = ({ sequence }: SimonState): boolean => sequence.stepMs < COLOUR_MS;

export function correction(game: SimonState, say: SimonSay): string {
  return say('expected', { pad: say(`${colourOf(expectedPad(game))}Pad`) });
}

/** Nothing for a right press in mid-sequence, and little at its end: speech must be over before the playback. */
export function commentary(game: SimonState, before: SimonState, say: SimonSay): string[] {
  const { points, level, isOver, mistake, isLevelUp } = game;
  if (isOver) return [`${say('over')}.`, say('score', { points }), correction(game, say)];
  if (mistake) return [`${say('mistake')}.`];
  if (points === before.points) return [];
  return [say('score', { points }), isLevelUp ? `${say('level', { level })}.` : ''];
}
