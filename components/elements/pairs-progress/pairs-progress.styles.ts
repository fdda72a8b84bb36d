import { css } from '../../styles/css.js';

export const pairsProgressStyles = css`
  :host {
    min-inline-size: 0;
    color: var(--pairs-color-text-highlight);
  }
  progress {
    display: block;
    inline-size: 100%;
    block-size: var(--pairs-space-3);
    overflow: hidden;
    border: thin solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-round);
    color: inherit;
    background: var(--pairs-color-surface-raised);
    appearance: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: currentColor;
    transition: inline-size var(--pairs-duration-medium);
  }
  ::-moz-progress-bar {
    background: currentColor;
  }
  :indeterminate {
    background: linear-gradient(currentColor 0 0) 50% / 30% no-repeat var(--pairs-color-surface-raised);
    animation: sweep calc(2 * var(--pairs-duration-slow)) ease-in-out infinite alternate;
  }
  :indeterminate::-moz-progress-bar {
    background: none;
  }
  @keyframes sweep {
    from {
      background-position: 0;
    }
    to {
      background-position: 100%;
    }
  }
  @media (forced-colors: active) {
    progress {
      forced-color-adjust: none;
      border-color: CanvasText;
      color: Highlight;
      background-color: Canvas !important;
    }
  }
`;
