import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DRAWING_SIZE, layers } from './pixels.js';

const WITH_OUTLINE = `-1 -1 ${DRAWING_SIZE + 2} ${DRAWING_SIZE + 2}`;

/** A drawing as a picture that screen readers pass over. */
export function pixelArt(drawing: string, slot?: string): unknown {
  return html`<svg class="pixels" slot=${slot ?? nothing} viewBox=${WITH_OUTLINE} aria-hidden="true">
    ${guard([drawing], () => layers(drawing).map(({ colour, tone, path }) => svg`<path class=${tone} color=${colour} d=${path} />`))}
  </svg>`;
}
