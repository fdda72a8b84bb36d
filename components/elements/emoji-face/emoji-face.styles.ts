import { css } from '../../styles/css.js';

export const emojiFaceStyles = css`
  :host {
    display: inline-block;
    inline-size: var(--pairs-size-target);
    vertical-align: middle;
  }
  .problem {
    inline-size: max-content;
    max-inline-size: 80vw;
  }
  svg {
    display: block;
    inline-size: 100%;
  }
`;
