import { css } from './css.js';

/**
 * For an element that fills its line. Its content has no width of its own, so in a parent that shrinks to fit, the
 * first column asks for one. The second takes whatever more there is.
 */
export const wideStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 20rem) minmax(0, 1fr);
    align-content: start;
  }
  * {
    grid-column: 1 / -1;
  }
`;
