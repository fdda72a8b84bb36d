import { css } from '../../styles/css.js';

export const pairsIconStyles = css`
  :host {
    display: inline-flex;
    flex: none;
    font: inherit;
    color: inherit;
    vertical-align: middle;
  }
  span {
    display: flex;
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise the arrow is not mirrored, and its text says the way. */
  :host(:dir(rtl):is([name='previous'], [name='next'])) span {
    scale: -1 1;
  }
`;
