import { html, nothing, svg } from 'lit';
import { colourOf, SYMBOLS } from './colours.js';
import type { ChameleonScene } from './game.js';

export type Mood = 'calm' | 'curious' | 'fed' | 'sorry' | 'asleep';

type Place = readonly [x: number, y: number, angleOrScale: number];

const BRANCH = 'M-900 200L20 172q150-2 310-10l900-40';
const BACK = 'M200 68C176 36 120 33 84 62 66 77 52 98 44 122';
const LEGS = 'M188 126l-8 20 13 17m-9 6l9-6 10 5M126 124l15 20-7 21m-9 6l9-6 10 5';
const FAR_LEGS = 'M205 125l18 18-2 17M150 135l12 12-2 14';
const TONGUE = 'M286 117q46-4 42-58';
const SMILE = 'M295 111q-24 17-53 7m-3 4l5-8';
const LEAF = 'M0 0q22-25 52 0Q22 25 0 0h32';
/** Where each leaf grows from, and at what angle. */
const LEAVES: readonly Place[] = [
  [300, 164, 58],
  [318, 162, -28],
  [345, 161, 24],
  [12, 172, -125],
  [-8, 173, 140],
  [-90, 176, -70],
  [-104, 176, -150],
  [440, 157, -55],
  [456, 156, 40],
];
/** The large, pale leaves of the forest behind. */
const FOLIAGE: readonly Place[] = [
  [-20, -110, 100],
  [-20, -110, 62],
  [390, -100, 95],
  [390, -100, 135],
  [350, 340, -115],
  [350, 340, -72],
  [0, 350, -62],
  [0, 350, -108],
  [-210, 70, -8],
  [570, 50, 170],
];
/** Where the symbol goes on the flank, and how large. */
const MARKINGS: readonly Place[] = [
  [116, 57, 2.5],
  [79, 88, 1.1],
  [52, 127, 0.7],
];

/** A thick line with an outline. */
const limb = (path: string, kind: string, width: number): unknown =>
  svg`<path d=${path} stroke-width=${width + 8} /><path class=${kind} d=${path} stroke-width=${width} />`;

const leaves = (places: readonly Place[], kind: string, scale: number): unknown =>
  places.map(
    ([x, y, angle]) =>
      svg`<path class=${kind} d=${LEAF} transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})" stroke-width=${3 / scale} />`,
  );

function eye(mood: Mood): unknown {
  if (mood === 'fed') return svg`<path d="M234 91q12-16 25 0" />`;
  if (mood === 'asleep') return svg`<path d="M234 86q12 12 25 0M284 46h12l-12 14h12m12-38h16l-16 19h16" />`;
  return svg`<circle class="marking" cx="247" cy="86" r="16" stroke-width="3" />
    <g class="pupil" stroke="none">
      <circle class="inked" cx="248" cy="87" r="9" /><circle class="marking" cx="251" cy="83" r="3" />
    </g>
    ${mood === 'sorry' ? svg`<path class="skin" d="M230 88a17 17 0 0 1 31-11z" stroke-width="3" />` : nothing}`;
}

const FLY = svg`<g class="fly" stroke-width="2">
  <path class="marking" d="M328 52c-18-12-2-20 0 0 16-14 2-20 0 0" /><circle class="inked" cx="328" cy="56" r="5" />
</g>`;

/** The classes of the box round him. A page's mascot has a plain ground of its colour, and none of the forest. */
export const groundOf = ({ settings, artwork }: ChameleonScene, pad?: number): string =>
  artwork('mascot') ? `plain ${pad === undefined ? '' : colourOf(pad, settings.theme)}` : '';

/** Simon on his branch, wearing the colour and the symbol of a pad if he is given one. */
export function chameleon({ settings, artwork }: ChameleonScene, mood: Mood, pad?: number): unknown {
  const symbol = pad === undefined ? undefined : SYMBOLS[pad];
  const colour = pad === undefined ? '' : colourOf(pad, settings.theme);
  const standIn = artwork('mascot');
  if (standIn)
    return html`<div class="stand-in ${colour}">
      ${standIn}${pad === undefined ? nothing : symbolArt(pad)}
    </div>`;
  return html`<svg class="chameleon ${mood} ${colour}" viewBox="10 16 340 206" aria-hidden="true">
    ${leaves(FOLIAGE, 'foliage', 3)} ${leaves(LEAVES, 'leaf', 1)} ${limb(FAR_LEGS, 'shade', 9)}
    ${limb(BRANCH, 'bark', 12)}
    <g stroke-dasharray="0 17">${limb(BACK, 'shade', 13)}</g>
    <path
      class="skin"
      d="M208 76C186 36 122 31 84 62 52 88 34 130 36 172c1 28 20 44 42 43s35-18 33-35c-2-22-26-31-42-18 3-16 15-28 31-28 30 16 80 16 110-6z"
    />
    <path class="belly" d="M104 127c30 13 70 13 96-3" opacity=".45" stroke-width="11" />
    <path d="M69 162c-9 10-7 30 9 32 12 1 17-12 10-18-5-4-11 0-9 5" />
    ${
      symbol
        ? MARKINGS.map(
            ([x, y, scale]) =>
              svg`<path class="marking" d=${symbol} transform="translate(${x} ${y}) scale(${scale})" stroke-width="1.4" />`,
          )
        : svg`<path class="shade" d="M98 70q12 16 8 36m20-50q12 24 6 48m24-52q10 24 4 50m22-40q5 16 2 32" stroke-width="9" />`
    }
    ${limb(LEGS, 'limb', 10)}
    ${mood === 'fed' ? svg`<g class="catch">${limb(TONGUE, 'tongue', 6)}</g>` : nothing}
    <g class="head">
      <path
        class="skin"
        d="M196 86c-4-24 0-46 12-58 18 4 36 16 48 30 24 10 41 30 41 50s-29 32-59 30c-26-2-40-22-42-52z"
      />
      <path class="shade" d="M211 43q-5 10-4 22" stroke-width="7" />
      <circle class="skin" cx="246" cy="86" r="24" />
      ${eye(mood)}
      <ellipse class="cheek" cx="223" cy="117" rx="10" ry="7" opacity=".6" stroke="none" />
      <path d="M284 94v1${mood === 'sorry' ? 'M294 116q-24-4-46 9' : SMILE}" />
    </g>
    ${mood === 'curious' || mood === 'fed' ? FLY : nothing}
  </svg>`;
}

export function symbolArt(pad: number): unknown {
  return html`<svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">
    <path class="marking" d=${SYMBOLS[pad]} />
  </svg>`;
}
