import { html, nothing } from 'lit';
import { hasModifier, ignoreHeldEnter } from '../../elements/core/keys.js';
import type { ChameleonState } from '../../rules/chameleon/rules.js';
import { litStep } from '../../rules/sequence.js';
import { chameleon, type Mood, symbolArt } from './art.js';
import { palette } from './colours.js';
import { guidance, promptAt, type Voice } from './commentary.js';
import { type Cue, cueAt, echoedPad, shownPad } from './cues.js';

const MOODS: Partial<Record<Cue, Mood>> = { cleared: 'fed', missed: 'sorry', turn: 'curious' };

/** The pad that a key stands for. It goes by the key's place, so that every layout has the same five. */
export function padForKey(event: KeyboardEvent): number | undefined {
  const digit = /^(?:Digit|Numpad)([1-5])$/.exec(event.code)?.[1];
  return digit && !hasModifier(event) ? Number(digit) - 1 : undefined;
}

/** A picture, with the chameleon's words if he has any. */
export function scene(picture: unknown, words?: string): unknown {
  return html`<div class="scene" part="scene">
    ${picture}${words ? html`<p class="bubble">${words}</p>` : nothing}
  </div>`;
}

export function roundScene(game: ChameleonState, time: number, voice: Voice): unknown {
  const pad = shownPad(game, time) ?? echoedPad(game, time);
  return scene(chameleon(MOODS[cueAt(game, time)] ?? 'calm', voice.theme, pad), guidance(game, time, voice));
}

/** The prompt, a bead for each step, and the five buttons. With no `press`, as in a replay, they are only a picture. */
export function roundDesk(
  game: ChameleonState,
  time: number,
  voice: Voice,
  press?: (pad: number) => void,
): unknown {
  const { sequence } = game;
  const isTurn = cueAt(game, time) === 'turn';
  const isFilled = (step: number): boolean => step < sequence.repeated || step === litStep(sequence, time);
  const hinted = isTurn && voice.isGuided ? sequence.steps[sequence.repeated] : undefined;
  // In a toolbar, screen readers pass the digits on.
  return html`<h2 class="prompt" part="prompt">${promptAt(game, time, voice)}</h2>
    <div class="beads">
      ${sequence.steps.map((_, step) => html`<i class=${isFilled(step) ? 'filled' : ''}></i>`)}
    </div>
    <div
      class="pads"
      role="toolbar"
      aria-label=${voice.say('colours')}
      tabindex="-1"
      data-focus
      ?inert=${!press}
    >
      ${palette(voice.theme).map(
        (colour, pad) =>
          html`<button
            class="pad ${colour} ${pad === echoedPad(game, time) ? 'pressed' : ''} ${pad === hinted ? 'hinted' : ''}"
            part="pad"
            aria-label=${voice.say(colour)}
            aria-keyshortcuts=${pad + 1}
            aria-disabled=${!isTurn}
            @keydown=${ignoreHeldEnter}
            @click=${() => press?.(pad)}
          >
            ${symbolArt(pad)}${voice.say(colour)}
          </button>`,
      )}
    </div>`;
}
