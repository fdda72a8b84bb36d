import { css } from '../../styles/css.js';

export const pairsNavbarStyles = css`
  :host {
    font: bold var(--pairs-font-size-navbar) var(--pairs-font-navbar);
    color: var(--pairs-color-on-brand);
    background: var(--pairs-color-brand);
  }
  nav,
  slot {
    display: flex;
    flex-wrap: wrap;
  }
  nav {
    min-block-size: var(--pairs-size-target);
    padding-inline: var(--pairs-space-1);
    background: inherit;
  }
  slot:not([name]) {
    flex: auto;
  }
  slot[name='end'] {
    margin-inline-start: auto;
  }
  /* The links are the page's own, so only important rules outrank its reset. */
  ::slotted(*) {
    display: flex;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: var(--pairs-size-target);
    padding: 0 clamp(var(--pairs-space-1), 5vw - 0.75rem, var(--pairs-space-4)) !important;
    font: inherit !important;
    color: inherit !important;
    text-decoration: none !important;
  }
  ::slotted(a:hover),
  ::slotted([aria-current]) {
    text-decoration: underline var(--pairs-size-border) !important;
    text-underline-offset: var(--pairs-space-2);
  }
  ::slotted(:focus-visible) {
    outline: var(--pairs-size-focus) solid !important;
    outline-offset: calc(-2 * var(--pairs-size-focus)) !important;
    box-shadow: none !important;
  }
`;
