import { css } from '../../styles/css.js';

export const pairsButtonStyles = css`
  :host {
    display: inline-flex;
    vertical-align: middle;
  }
  .button {
    flex: 1;
  }
  .square {
    padding: 0;
  }
`;
