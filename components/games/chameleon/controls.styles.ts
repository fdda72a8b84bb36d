import { css } from './tokens.generated.js';

export const controlStyles = css`
  /* Handwriting is for headings: it is too fine for a button. */
  pairs-button,
  slot {
    --pairs-font-display: var(--pairs-font-body);
  }
  pairs-button::part(button) {
    font-weight: bold;
  }
  .tool::part(button),
  .exits pairs-button::part(button) {
    padding-inline: var(--pairs-space-2);
    font-size: var(--pairs-font-size-s);
  }
  .pads {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: clamp(var(--pairs-space-1), 1.6cqi, var(--pairs-space-4));
    inline-size: min(100%, 100cqb + 3rem);
  }
  .pad {
    display: grid;
    place-content: center;
    justify-items: center;
    min-block-size: clamp(var(--pairs-size-target), min(21cqi, 22cqb), max(5.5rem, 14cqb));
    padding: 0;
    border: var(--_line);
    border-radius: var(--pairs-radius-l) var(--pairs-radius-s);
    font: bold clamp(min(var(--pairs-font-size-xs), 4cqi), 3.4cqmin, var(--pairs-font-size-m))
      var(--pairs-font-body);
    color: var(--_ink);
    background: var(--_colour);
    cursor: pointer;
    forced-color-adjust: none;
    transition: translate var(--pairs-duration-fast);
  }
  .pad:not(:focus-visible, .pressed) {
    box-shadow: var(--pairs-shadow-raised);
  }
  .pad[aria-disabled='true'] {
    background: color-mix(in srgb, var(--_colour) 45%, var(--_faded));
    cursor: default;
  }
  .pad.pressed {
    background: var(--_colour);
    translate: 0 var(--pairs-space-1);
  }
  .pad .symbol {
    inline-size: 2.4em;
  }
  .hinted {
    outline: var(--pairs-size-focus) dashed var(--_text);
    outline-offset: var(--pairs-size-border);
    animation: beckon var(--pairs-duration-slow) 6 alternate;
  }
  .beads {
    display: flex;
    justify-content: center;
    gap: min(var(--pairs-space-1), 0.5cqi);
    inline-size: 100%;
    overflow: hidden;
  }
  .beads i {
    flex: 0 1 var(--pairs-space-3);
    block-size: var(--pairs-space-3);
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-round);
  }
  .beads .filled {
    background: currentColor;
    forced-color-adjust: preserve-parent-color;
  }
  label {
    display: inline-flex;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: var(--pairs-size-target);
    font-weight: bold;
    cursor: pointer;
  }
  input {
    flex: none;
    inline-size: var(--pairs-space-5);
    block-size: var(--pairs-space-5);
    margin: 0;
    accent-color: var(--_text);
  }
  .strict p {
    font-size: var(--pairs-font-size-s);
  }
  .desk .strict {
    max-inline-size: 22rem;
  }
  .desk label {
    min-block-size: var(--pairs-space-6);
  }
  .settings {
    display: grid;
    gap: var(--pairs-space-2);
  }
  legend {
    font-weight: bold;
  }
  .option {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: var(--pairs-space-1);
    border: var(--_line);
    border-radius: var(--pairs-radius-l) var(--pairs-radius-s);
    color: var(--_ink);
    background: var(--_theme);
  }
  .option input {
    accent-color: var(--_ink);
  }
  @container bar (width < 33rem) {
    .tool span {
      position: absolute;
      inline-size: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @keyframes beckon {
    to {
      scale: 1.08;
    }
  }
`;
