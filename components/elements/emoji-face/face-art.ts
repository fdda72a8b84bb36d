import { html, svg, type TemplateResult } from 'lit';
import { INK, OUTLINE_WIDTH, type Shape } from '../../rules/faces/head.js';

/** A face as a drawing with no name of its own. */
export function faceArt(shapes: readonly Shape[]): TemplateResult {
  const paths = shapes.map(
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
