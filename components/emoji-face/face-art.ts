import { html, svg, type TemplateResult } from 'lit';
import { faceShapes, INK, OUTLINE_WIDTH } from '../rules/faces/art.js';
import type { Face } from '../rules/faces/face.js';

/** A face as a drawing with no name of its own. */
export function faceArt(face: Face): TemplateResult {
  const paths = faceShapes(face).map(
    ([path, fill = 'none', width = OUTLINE_WIDTH]) =>
      svg`<path d=${path} fill=${fill} stroke-width=${width} />`,
  );
  return html`<svg
    class="face"
    viewBox="0 0 100 100"
    stroke=${INK}
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${paths}
  </svg>`;
}
