import { css } from './css.js';

/** Printers leave backgrounds out, so on paper everything is in the one ink. */
export const printStyles = css`
  @media print {
    :host,
    *,
    ::before,
    ::after {
      color-scheme: light !important;
      color: CanvasText !important;
      background: none !important;
      box-shadow: none !important;
      text-shadow: none !important;
    }
  }
`;
