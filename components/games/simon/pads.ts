import { html } from 'lit';
import type { Keys } from '../../kit/index.js';
import { cueAt, padLook } from './cues.js';
import type { SimonScene } from './game.js';
import { COLOURS, padName, singer } from './singers.js';

type Press = (pad: number) => void;

/** Each pad has a digit, and a key in the same place in a square of four. */
export function padKeys(press: Press): Keys {
  const keys = ['KeyQ', 'KeyW', 'KeyA', 'KeyS'].flatMap((code, pad) =>
    [code, `Digit${pad + 1}`].map((key) => [key, () => press(pad)] as const),
  );
  return Object.fromEntries(keys);
}

export function pads(scene: SimonScene, press: Press): unknown {
  const { state, time, isReplay } = scene;
  const isAwake = !state || cueAt(state, time) !== 'watch';
  return COLOURS.map((colour, pad) => {
    const look = state ? padLook(state, time, pad) : 'resting';
    return html`<button
      class="pad ${colour} ${look}"
      part="pad"
      aria-label=${padName(scene, colour)}
      aria-keyshortcuts=${pad + 1}
      ?disabled=${isReplay}
      @click=${() => press(pad)}
    >
      ${singer(scene, colour, look, isAwake)}
    </button>`;
  });
}
