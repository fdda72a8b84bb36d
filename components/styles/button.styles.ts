import { css } from './css.js';

/** The look of `<pairs-button>`, and of the site's own links and submit buttons, which work with scripts off. */
export const buttonStyles = css`
  :where(.button) {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-2);
    min-inline-size: var(--pairs-size-target);
    min-block-size: var(--pairs-size-target);
    padding: 0 var(--pairs-space-3);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-m);
    font: var(--pairs-font-size-m) / 1.1 var(--pairs-font-display);
    color: var(--pairs-color-text);
    background: var(--pairs-color-surface-raised);
    box-shadow: var(--pairs-shadow-raised);
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    transition:
      translate var(--pairs-duration-fast),
      filter var(--pairs-duration-fast);
  }
  :where(.button.primary) {
    padding: var(--pairs-space-2) var(--pairs-space-5);
    border-color: var(--pairs-color-outline);
    font-size: var(--pairs-font-size-l);
    color: var(--pairs-color-on-accent);
    background: var(--pairs-color-accent);
  }
  .button:hover {
    filter: brightness(1.12);
  }
  .button:active {
    translate: 0 var(--pairs-size-border);
  }
  .button:is(:disabled, [aria-disabled='true']) {
    opacity: 0.5;
    filter: none;
    translate: none;
    cursor: default;
  }
`;
