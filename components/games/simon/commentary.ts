// What a screen reader is told.
import type { Change } from '../../kit/index.js';
import { litStep, type SimonState } from '../../rules/simon/rules.js';
import { cueAt, expectedPad } from './cues.js';
import type { SimonScene } from './game.js';
import { colourOf, padName } from './singers.js';

/** How long a screen reader at its default rate takes over a colour said by itself. */
const COLOUR_MS = 750;

/** The pad that has just lit up, if one has. */
export function newlyLit({ state: { sequence }, time, since }: Change<SimonState>): number | undefined {
  const step = litStep(sequence, time);
  return step === litStep(sequence, since) ? undefined : sequence.steps[step ?? -1];
}

export function correction(state: SimonState, scene: SimonScene): string {
  return scene.say('expected', { pad: padName(scene, colourOf(expectedPad(state))) });
}

/** Nothing for a right press in mid-sequence, and little at its end: speech must be over before the playback. */
function onMove(state: SimonState, before: SimonState, scene: SimonScene): string[] {
  const { say } = scene;
  const { points, level, isOver, mistake, isLevelUp } = state;
  if (isOver) return [`${say('over')}.`, say('score', { points }), correction(state, scene)];
  if (mistake) return [`${say('mistake')}.`];
  if (points === before.points) return [];
  return [say('score', { points }), isLevelUp ? `${say('level', { level })}.` : ''];
}

export function commentary(change: Change<SimonState>, scene: SimonScene): string[] {
  const { type, state, before, time, since } = change;
  const { say } = scene;
  if (type === 'begin') return [`${say('level', { level: state.level })}.`, say('watch')];
  if (type === 'move') return onMove(state, before, scene);
  const cue = cueAt(state, time);
  if (cue === 'turn' && cueAt(state, since) !== cue) return [say(cue)];
  const { steps, showAt, stepMs } = state.sequence;
  const pad = newlyLit(change);
  const called = (step: number): string => scene.artworkName(colourOf(step)) || say(colourOf(step));
  if (stepMs >= COLOUR_MS) return pad === undefined ? [] : [called(pad)];
  // Faster colours are said in one breath as the first lights, and again if the key that paused cut that short.
  if (cue !== 'watch' || (type !== 'resume' && since >= showAt)) return [];
  const next = litStep(state.sequence, time) ?? Math.ceil((time - showAt) / stepMs);
  return steps.slice(next).map(called);
}
