import { css } from '../../styles/css.js';

export const pairsDialogStyles = css`
  :host {
    display: contents;
  }
  dialog {
    inline-size: 30rem;
    max-inline-size: calc(100% - var(--pairs-space-5));
    max-block-size: calc(100% - var(--pairs-space-5));
    padding: 0;
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-l);
    color: inherit;
    background: var(--pairs-color-surface);
    box-shadow: var(--pairs-shadow-sheet);
  }
  dialog[open]:focus-visible {
    box-shadow: var(--pairs-shadow-sheet);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise var(--pairs-duration-medium) var(--pairs-easing-spring);
  }
  ::backdrop {
    background: var(--pairs-color-backdrop);
  }
  .header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-3);
    padding: var(--pairs-space-3) var(--pairs-space-4);
  }
  .body {
    overflow: auto;
    padding: var(--pairs-space-1) var(--pairs-space-4) var(--pairs-space-4);
    outline-offset: calc(-1 * var(--pairs-space-2));
  }
  @keyframes rise {
    from {
      scale: 0.9;
    }
  }
`;
