// The four shapes that live on the pads. Each dozes until its pad lights up, and then sings.
import { html, svg, type TemplateResult } from 'lit';
import type { PadLook } from './cues.js';
import type { SimonScene } from './game.js';

/** In reading order. Each is a class, a token and a phrase. */
export const COLOURS = ['green', 'red', 'yellow', 'blue'] as const;

export type Colour = (typeof COLOURS)[number];

export const colourOf = (pad: number): Colour => COLOURS[pad] as Colour;

/** A pad with the page's picture goes by its `alt`, or else by its colour alone. */
export function padName({ artworkName, say, wording }: SimonScene, colour: Colour): string {
  const name = wording?.[`${colour}Pad`] ? undefined : artworkName(colour);
  return name === undefined ? say(`${colour}Pad`) : name || say(colour);
}

/** Outlines on a canvas of 100 by 100, and how far down each one's face sits. */
const BODIES: Readonly<Record<Colour, { readonly outline: string; readonly faceAt: number }>> = {
  green: { outline: 'M43 15q7-11 14 0l33 59q6 12-8 12H18q-14 0-8-12z', faceAt: 61 },
  red: { outline: 'M12 50a38 38 0 1 0 76 0a38 38 0 1 0-76 0z', faceAt: 48 },
  yellow: {
    outline:
      'M46 10q4-6 8 0l11 19 23 5q7 2 3 8L75 60l2 23q0 8-7 5l-20-9-20 9q-7 3-7-5l2-23L9 42q-4-6 3-8l23-5z',
    faceAt: 50,
  },
  blue: { outline: 'M25 15h50q10 0 10 10v50q0 10-10 10H25q-10 0-10-10V25q0-10 10-10z', faceAt: 48 },
};

const OPEN_EYES = svg`<path class="eyes" d="M-11-4v2M11-4v2" />`;
const DOZING = svg`<path d="M-16-3q5 5 10 0M6-3q5 5 10 0M-4 10q4 3 8 0" />`;
const AWAKE = svg`${OPEN_EYES}<path d="M-7 8q7 7 14 0" />`;
const SINGING = svg`${OPEN_EYES}<ellipse class="mouth" cy="11" rx="5" ry="6.5" />`;
const DAZED = svg`<path d="M-15-7l8 8m0-8l-8 8M7-7l8 8m0-8l-8 8M-7 13q7-7 14 0" />`;
const RAYS = svg`<path class="rays" d="M12 12L4 4M27 3l-3-9M3 27l-9-3M88 12l8-8M73 3l3-9M97 27l9-3" />`;

function face(look: PadLook, isAwake: boolean): TemplateResult {
  if (look === 'resting') return isAwake ? AWAKE : DOZING;
  return look === 'wrong' ? DAZED : SINGING;
}

export function singer(
  { artwork }: SimonScene,
  colour: Colour,
  look: PadLook,
  isAwake = false,
): TemplateResult {
  const standIn = artwork(colour);
  if (standIn) return html`<span class="singer">${standIn}</span>`;
  const { outline, faceAt } = BODIES[colour];
  return html`<svg class="singer" viewBox="0 0 100 100" aria-hidden="true">
    ${RAYS}
    <path class="shade" d=${outline} transform="translate(0 5)" />
    <path class="body" d=${outline} />
    <g transform="translate(50 ${faceAt})">${face(look, isAwake)}</g>
  </svg>`;
}
