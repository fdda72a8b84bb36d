import { html } from 'lit';
import { hasModifier, ignoreHeldEnter } from '../../elements/core/keys.js';
import type { SimonState } from '../../rules/simon/rules.js';
import { cueAt, padLook } from './scene.js';
import { COLOURS, singer } from './singers.js';
import type { SimonSay } from './phrases.js';

/** By position on the keyboard, so that neither its layout nor Caps Lock matters. */
const KEYS = ['KeyQ', 'KeyW', 'KeyA', 'KeyS'].map((code, pad) => [
  code,
  `Digit${pad + 1}`,
  `Numpad${pad + 1}`,
]);

/** Presses the pad that a key stands for, once however long it is held. */
export function pressByKey(event: KeyboardEvent, press: (pad: number) => void): void {
  // Space on the board itself, rather than on a button, would scroll the page.
  if (event.code === 'Space' && event.target === event.currentTarget) event.preventDefault();
  const pad = KEYS.findIndex((codes) => codes.includes(event.code));
  if (pad < 0 || hasModifier(event)) return;
  event.preventDefault();
  if (!event.repeat) press(pad);
}

/** The four pads. With no `press` they are only to be watched. */
export function pads(
  game: SimonState | undefined,
  time: number,
  say: SimonSay,
  press?: (pad: number) => void,
): unknown {
  const isAwake = !game || cueAt(game, time) !== 'watch';
  return COLOURS.map((colour, pad) => {
    const look = game ? padLook(game, time, pad) : 'resting';
    return html`<button
      class="pad ${colour} ${look}"
      part="pad"
      aria-label=${say(`${colour}Pad`)}
      aria-keyshortcuts=${pad + 1}
      ?disabled=${!press}
      @click=${() => press?.(pad)}
      @keydown=${ignoreHeldEnter}
    >
      ${singer(colour, look, isAwake)}
    </button>`;
  });
}
