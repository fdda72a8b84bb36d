import { css } from '../../styles/css.js';

export const pairsFieldStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--pairs-space-1);
    font: inherit;
    color: inherit;
  }
  ::slotted(label) {
    font-weight: bold;
  }
  :host([data-checkable]) ::slotted(label:not([slot])) {
    display: flex;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: var(--pairs-size-target);
    font-weight: normal;
    cursor: pointer;
  }
  /* Each box is at the start of its label's line, whichever of the two was written first. */
  :host([data-beside]) {
    grid-template-columns: auto minmax(0, 1fr);
    grid-auto-flow: dense;
    align-items: center;
    column-gap: var(--pairs-space-2);
  }
  :host([data-beside]) ::slotted(*) {
    grid-column: 1 / -1;
  }
  :host([data-beside]) ::slotted(input) {
    grid-column: 1;
  }
  :host([data-beside]) ::slotted(label:not([slot])) {
    grid-column: 2;
  }
  /* These are the page's own, so only important rules outrank its reset. */
  ::slotted([slot]) {
    margin: 0 !important;
    font-size: var(--pairs-font-size-s);
    overflow-wrap: anywhere;
  }
  /* Clear of the control's focus ring. */
  ::slotted([slot='hint']) {
    margin-block-start: var(--pairs-space-1) !important;
  }
  ::slotted([slot='legend']) {
    font-size: inherit;
    font-weight: bold;
  }
  ::slotted([slot='error']:empty) {
    position: absolute;
  }
  ::slotted([slot='error']:not(:empty)) {
    margin-block-start: var(--pairs-space-1) !important;
    padding: var(--pairs-space-2) var(--pairs-space-3) !important;
    border-inline-start: var(--pairs-space-1) solid !important;
    border-radius: var(--pairs-radius-s);
    color: var(--pairs-color-text-danger);
    background: var(--pairs-color-surface-raised);
  }
`;
