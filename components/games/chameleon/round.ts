import { html, nothing } from 'lit';
import { type ChameleonState, litStep } from '../../rules/chameleon/rules.js';
import { chameleon, groundOf, type Mood, symbolArt } from './art.js';
import { palette } from './colours.js';
import { guidance, promptAt } from './commentary.js';
import { type Cue, cueAt, echoedPad, shownPad } from './cues.js';
import type { ChameleonScene } from './game.js';

const MOODS: Partial<Record<Cue, Mood>> = { cleared: 'fed', missed: 'sorry', turn: 'curious' };

/** The chameleon, with his words if he has any. */
export function portrait(scene: ChameleonScene, mood: Mood, pad?: number, words?: string): unknown {
  return html`<div class="scene ${groundOf(scene, pad)}" part="scene">
    ${chameleon(scene, mood, pad)}${words ? html`<p class="bubble">${words}</p>` : nothing}
  </div>`;
}

export function roundPortrait(state: ChameleonState, scene: ChameleonScene, isGuided: boolean): unknown {
  const { time } = scene;
  const pad = shownPad(state, time) ?? echoedPad(state, time);
  return portrait(scene, MOODS[cueAt(state, time)] ?? 'calm', pad, isGuided ? guidance(state, scene) : '');
}

/** The prompt, a bead for each step, and the five buttons. */
export function roundDesk(
  state: ChameleonState,
  scene: ChameleonScene,
  isGuided: boolean,
  press: (pad: number) => void,
): unknown {
  const { sequence } = state;
  const { time, settings, isReplay, say } = scene;
  const isTurn = cueAt(state, time) === 'turn';
  const isFilled = (step: number): boolean => step < sequence.repeated || step === litStep(sequence, time);
  const hinted = isTurn && isGuided ? sequence.steps[sequence.repeated] : undefined;
  const pads = palette(settings.theme).map(
    (colour, pad) =>
      html`<button
        class="pad ${colour} ${pad === echoedPad(state, time) ? 'pressed' : ''} ${pad === hinted ? 'hinted' : ''}"
        part="pad"
        aria-label=${say(colour)}
        aria-keyshortcuts=${pad + 1}
        aria-disabled=${!isTurn}
        @click=${() => press(pad)}
      >
        ${symbolArt(pad)}${say(colour)}
      </button>`,
  );
  // In a toolbar, screen readers pass the digits on.
  return html`<h2 class="prompt" part="prompt">${promptAt(state, time, scene)}</h2>
    <div class="beads">
      ${sequence.steps.map((_, step) => html`<i class=${isFilled(step) ? 'filled' : ''}></i>`)}
    </div>
    <div class="pads" role="toolbar" aria-label=${say('colours')} tabindex="-1" data-focus ?inert=${isReplay}>
      ${pads}
    </div>`;
}
