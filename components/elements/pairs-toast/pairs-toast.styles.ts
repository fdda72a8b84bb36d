import { css } from '../../styles/css.js';

export const pairsToastStyles = css`
  /* With no box of its own, an empty one makes no gap in a row or a grid. */
  :host {
    display: contents;
    font-size: var(--pairs-font-size-s);
  }
  div {
    position: sticky;
    inset-block-end: var(--pairs-space-2);
    z-index: 2;
    display: grid;
    justify-content: center;
    gap: var(--pairs-space-1);
  }
  div:empty {
    position: absolute;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-1) var(--pairs-space-3);
    padding: var(--pairs-space-1) var(--pairs-space-2);
    border: var(--pairs-size-border) solid var(--pairs-color-best);
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-surface);
    box-shadow: var(--pairs-shadow-sheet);
  }
  span {
    flex: 1 8rem;
    overflow-wrap: anywhere;
  }
  a {
    color: var(--pairs-color-text-highlight);
  }
`;
