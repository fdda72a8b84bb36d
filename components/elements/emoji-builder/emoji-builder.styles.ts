import { css } from '../../styles/css.js';

export const emojiBuilderStyles = css`
  :host {
    inline-size: 100%;
  }
  .room {
    container-type: inline-size;
  }
  fieldset {
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .builder {
    display: grid;
    gap: var(--pairs-space-2) var(--pairs-space-5);
    padding: var(--pairs-space-3);
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-color-surface);
  }
  .builder:disabled svg {
    opacity: 0.5;
  }
  .showcase {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-4);
  }
  .preview {
    inline-size: clamp(6rem, 26cqi, 11rem);
    padding: var(--pairs-space-2);
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-color-card);
  }
  .face {
    display: block;
    inline-size: 100%;
  }
  legend {
    padding: 0 0 var(--pairs-size-border);
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-muted);
  }
  .options {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    gap: var(--pairs-size-border);
  }
  .option {
    position: relative;
    padding: 6%;
    border: var(--pairs-size-border) solid transparent;
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-surface-raised);
  }
  .option:hover {
    border-color: var(--pairs-color-border);
  }
  input:checked {
    box-shadow: 0 0 0 var(--pairs-size-border) var(--pairs-color-text-highlight);
  }
  /* stylelint-disable-next-line plugin/browser-compat -- The ring above stands in. */
  .option:has(:checked) {
    background: var(--pairs-color-card);
  }
  input {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    background: none;
  }
  input:focus-visible {
    z-index: 1;
  }
  :is(input, button):enabled {
    cursor: pointer;
  }
  @container (width > 34rem) {
    .builder {
      grid-template-columns: auto 1fr;
    }
    .showcase {
      flex-direction: column;
      grid-row: span 5;
    }
  }
  @media (forced-colors: active) {
    .option {
      border-color: Canvas;
    }
    input:checked {
      box-shadow: 0 0 0 var(--pairs-size-border) Highlight;
    }
    input {
      forced-color-adjust: none;
    }
  }
`;
