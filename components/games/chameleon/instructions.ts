import { html } from 'lit';
import { actions, button } from '../../kit/index.js';
import { chameleon, groundOf, type Mood, symbolArt } from './art.js';
import { colourOf } from './colours.js';
import type { ChameleonPhrase, ChameleonScene } from './game.js';

interface Step {
  readonly phrase: ChameleonPhrase;
  readonly mood: Mood;
  /** The colour that the chameleon wears. */
  readonly wears?: number;
  /** The pads beneath him, and the place among them of the one that is picked out. */
  readonly pads: readonly number[];
  readonly marked?: number;
}

const STEPS: readonly Step[] = [
  { phrase: 'stepMeet', mood: 'curious', wears: 3, pads: [0, 1, 2, 3, 4] },
  { phrase: 'stepWatch', mood: 'calm', wears: 1, pads: [0, 1], marked: 1 },
  { phrase: 'stepRepeat', mood: 'curious', wears: 0, pads: [0, 1, 2, 3, 4], marked: 0 },
  { phrase: 'stepGrow', mood: 'fed', wears: 2, pads: [0, 1, 2], marked: 2 },
  { phrase: 'stepMistake', mood: 'sorry', wears: 4, pads: [0, 1, 4], marked: 2 },
  { phrase: 'stepSave', mood: 'asleep', pads: [] },
];

/** One illustrated step, from 0, with the way back, forward, and out into a game. */
export function instructions(
  scene: ChameleonScene,
  index: number,
  turnTo: (index: number) => void,
  exit: unknown,
): unknown {
  const { say, settings } = scene;
  const { phrase, mood, wears, pads, marked } = STEPS[index] as Step;
  const stepper = (name: 'back' | 'next', by: number): unknown =>
    button(say(name), () => STEPS[index + by] && turnTo(index + by), {
      leads: by > 0 && Boolean(STEPS[index + by]),
      disabled: !STEPS[index + by],
    });
  return html`<div class="lesson">
    <div class="scene ${groundOf(scene, wears)}">
      ${chameleon(scene, mood, wears)}
      <div class="chips">
        ${pads.map(
          (pad, place) =>
            html`<span class="${colourOf(pad, settings.theme)} ${place === marked ? 'hinted' : ''}"
              >${symbolArt(pad)}</span
            >`,
        )}
      </div>
    </div>
    <div class="words" role="status">
      <h3>${say('step', { step: index + 1, steps: STEPS.length })}</h3>
      <p>${say(phrase)}</p>
    </div>
    ${actions(stepper('back', -1), stepper('next', 1), exit)}
  </div>`;
}
