import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { CrashState } from '../../rules/crash/rules.js';
import {
  bigSide,
  LEFT,
  type Square,
  type Squares,
  squaresAt,
  STEP_MS,
  TRACK_LENGTH,
  turnOf,
} from '../../rules/crash/track.js';
import type { CrashScene } from './game.js';
import { SPRITE_SIZE, SPRITES } from './sprites.js';

/** Room for the big square at the top of its jump. The ground is at zero, and up is negative. */
const SKY = 320;
const VIEW_BOX = `0 ${-SKY} ${TRACK_LENGTH} ${SKY}`;
const SKYLINE =
  'M0 0v-190h70v-50h90v110h60v-60h40v-90h20v90h40v80h90v-50h100v70h80v-40h70v-80h90v60h50v50h60v-130h30v-40h40v40h30v90h70v-50h70v70h60V0z';
const STARS =
  'M90-420h14v14H90zM210-610h14v14h-14zM330-350h14v14h-14zM520-500h14v14h-14zM730-400h14v14h-14zM1080-330h14v14h-14z';
const BURST =
  'M0-90l20 50 52-32-26 54 54 18-54 20 26 52-52-28L0 86l-20-42-52 28 26-52-54-20 54-18-26-54 52 32z';

function sprite({ x, y, size }: Square, side: number, { settings, artwork }: CrashScene): unknown {
  const theme = settings.playerTheme;
  const standIn = artwork(side === LEFT ? 'left-square' : 'right-square');
  const picture = standIn
    ? svg`<foreignObject width=${SPRITE_SIZE} height=${SPRITE_SIZE}>${standIn}</foreignObject>`
    : guard([theme], () => SPRITES[theme]);
  const scale = size / SPRITE_SIZE;
  // The right square is mirrored, so that the two face each other.
  const [across, from] = side === LEFT ? [scale, x] : [-scale, x + size];
  return svg`<g class="square ${theme} ${side === LEFT ? 'first' : 'second'}" transform="matrix(${across} 0 0 ${scale} ${from} ${-y - size})">
    ${picture}
  </g>`;
}

/** A flash in the middle of where the squares touch. */
function burst([left, right]: Squares): unknown {
  const x = (Math.max(left.x, right.x) + Math.min(left.x + left.size, right.x + right.size)) / 2;
  const y = (Math.max(left.y, right.y) + Math.min(left.y + left.size, right.y + right.size)) / 2;
  return svg`<g transform="translate(${x} ${-y}) scale(.62)">
    <path class="burst" d=${BURST} />
  </g>`;
}

function scenery({ artwork }: CrashScene): unknown {
  const standIn = artwork('scenery');
  return standIn
    ? svg`<foreignObject class="skyline" y=${-SKY} width=${TRACK_LENGTH} height=${SKY}>${standIn}</foreignObject>`
    : svg`<path class="skyline" d=${SKYLINE + STARS} />`;
}

function squaresOf(state: CrashState | undefined, time: number): Squares {
  if (!state) return squaresAt(LEFT, undefined, 0);
  // Not rounded to a whole step, which would judder on a display whose frames do not divide into steps.
  const step = time / STEP_MS;
  return squaresAt(bigSide(state.seed, turnOf(step)), state.jump, step);
}

/** The track at one moment. With no game, the squares wait at its edges. */
export function trackArt(scene: CrashScene): unknown {
  const { state, time } = scene;
  const squares = squaresOf(state, time);
  return html`<svg class="scene" viewBox=${VIEW_BOX} aria-hidden="true">
    ${scenery(scene)} ${squares.map((square, side) => sprite(square, side, scene))}
    ${state?.hasCrashed ? burst(squares) : nothing}
  </svg>`;
}
