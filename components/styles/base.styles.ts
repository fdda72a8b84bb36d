import { css } from './css.js';

/**
 * What every element starts from. A page's own rules beat `:host`, and resets use that on margin, padding and
 * border, so no element puts those on its host.
 */
export const baseStyles = css`
  :host {
    display: block;
    font: var(--pairs-font-size-m) / 1.4 var(--pairs-font-body);
    color: var(--pairs-color-text);
    text-align: start;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p {
    margin: 0;
  }
  h2,
  h3 {
    font: var(--pairs-font-size-xl) / 1.1 var(--pairs-font-display);
    color: var(--pairs-color-text-highlight);
    overflow-wrap: anywhere;
  }
  .problem {
    padding: var(--pairs-space-4);
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-m);
    color: var(--pairs-color-text-danger);
    background: var(--pairs-color-surface);
    overflow-wrap: anywhere;
  }
`;

/** The focus ring, text for screen readers alone, icons and reduced motion: the same in elements and on pages. */
export const accessStyles = css`
  :focus-visible,
  [data-arriving]:not([tabindex='-1']) {
    outline: var(--pairs-size-focus) solid var(--pairs-color-focus);
    outline-offset: var(--pairs-size-border);
    box-shadow: 0 0 0 calc(var(--pairs-size-focus) + 2 * var(--pairs-size-border)) var(--pairs-color-outline);
  }
  [tabindex='-1']:focus-visible {
    outline: none;
    box-shadow: none;
  }
  .unseen {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    inline-size: 1.2em;
    block-size: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
