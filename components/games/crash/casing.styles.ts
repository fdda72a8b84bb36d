import { css } from './tokens.generated.js';

/** The buttons and the figures round the screen. */
export const casingStyles = css`
  button {
    display: grid;
    place-items: center;
    padding: 0;
    border: var(--pairs-size-border) solid var(--_dark);
    font: calc(1.75 * var(--_unit)) / 1 var(--pairs-font-display);
    color: var(--_light);
    background: var(--_dark);
    cursor: pointer;
    transition: translate var(--pairs-duration-fast);
  }
  button:hover {
    color: var(--_casing);
  }
  button:active {
    translate: 0 var(--pairs-size-border);
  }
  button:disabled {
    opacity: 0.45;
    /* The press falls through to the casing, which keeps the focus in the game. */
    pointer-events: none;
  }
  :where(.round, .pill) {
    border-radius: var(--pairs-radius-round);
    box-shadow: 0 calc(0.4 * var(--_unit)) var(--_shade);
  }
  .round {
    inline-size: calc(5.5 * var(--_unit));
    block-size: calc(5.5 * var(--_unit));
  }
  .jump {
    grid-area: o;
    place-self: center;
    inline-size: calc(9 * var(--_unit));
    block-size: calc(9 * var(--_unit));
    border-width: calc(0.5 * var(--_unit));
    font-size: calc(3 * var(--_unit));
    touch-action: none;
  }
  .jump,
  .jump:hover {
    color: var(--_dark);
    background: var(--_light);
  }
  .jump.right {
    grid-area: p;
  }
  .pill {
    min-inline-size: calc(4.5 * var(--_unit));
    block-size: calc(4.5 * var(--_unit));
  }
  /* The display font is too wide to set a word in at a size that can be read. */
  .start,
  .account {
    min-inline-size: calc(10 * var(--_unit));
    padding-inline: calc(0.25 * var(--_unit));
    font: bold max(0.86 * var(--pairs-font-size-s), 1.6 * var(--_unit)) / 1 var(--pairs-font-body);
    white-space: nowrap;
  }
  .account {
    grid-area: account;
    place-self: center end;
  }
  .system {
    grid-area: system;
    display: flex;
    place-self: center;
    gap: calc(0.4 * var(--_unit));
  }
  .arrows {
    --_arm: calc(4.25 * var(--_unit));
    grid-area: arrows;
    display: grid;
    grid-template: repeat(3, var(--_arm)) / repeat(3, var(--_arm));
    place-self: center;
    border-radius: var(--pairs-radius-round);
    background: var(--_shade);
  }
  .arrows::before {
    content: '';
    grid-area: 2 / 2;
    background: var(--_dark);
    box-shadow: 0 0 0 var(--pairs-size-border) var(--_dark);
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise the arrows are not dimmed. */
  .arrows:has(:disabled) {
    opacity: 0.45;
  }
  .arrows :disabled {
    opacity: 1;
  }
  .arrows :focus-visible {
    z-index: 1;
  }
  .arrows .up {
    grid-area: 1 / 2;
    border-radius: var(--pairs-radius-s) var(--pairs-radius-s) 0 0;
  }
  .arrows .left {
    grid-area: 2 / 1;
    border-radius: var(--pairs-radius-s) 0 0 var(--pairs-radius-s);
  }
  .arrows .right {
    grid-area: 2 / 3;
    border-radius: 0 var(--pairs-radius-s) var(--pairs-radius-s) 0;
  }
  .arrows .down {
    grid-area: 3 / 2;
    border-radius: 0 0 var(--pairs-radius-s) var(--pairs-radius-s);
  }
  .letters {
    grid-area: letters;
    display: grid;
    grid-template-columns: auto min-content;
    align-items: center;
    place-self: center;
    gap: var(--_unit);
  }
  .letters span,
  dt {
    font-size: max(var(--pairs-font-size-xs), 1.1 * var(--_unit));
    font-weight: bold;
    line-height: 1.1;
    /* Or Chinese and Japanese would have a character to a line. */
    word-break: keep-all;
  }
  .figures {
    grid-area: figures;
    display: grid;
    grid-template-columns: auto auto minmax(calc(10 * var(--_unit)), auto);
    align-items: end;
    align-self: center;
    gap: calc(1.25 * var(--_unit));
    max-inline-size: calc(36 * var(--_unit));
    margin: 0 0 0 calc(0.5 * var(--_unit));
  }
  /* Keeps a label that runs right to left above its figure. */
  dt {
    inline-size: fit-content;
  }
  dd {
    margin: var(--pairs-space-1) 0 0;
    font: calc(1.25 * var(--_unit)) / 1 var(--pairs-font-display);
  }
`;
