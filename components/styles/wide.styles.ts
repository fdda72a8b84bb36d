import { css } from './css.js';

/**
 * For an element that fills its line. Its content has no width of its own, so in a parent that shrinks to fit, this
 * empty grid asks for one, and gives it up where there is less room. The host must not itself be a container.
 */
export const wideStyles = css`
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 20rem);
  }
`;
