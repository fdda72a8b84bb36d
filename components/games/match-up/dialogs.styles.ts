import { css } from './tokens.generated.js';

// A dialog is as large as the viewport allows, not the stage, so these go by media queries.
export const dialogStyles = css`
  pairs-dialog::part(dialog) {
    border: var(--pairs-space-1) solid;
    border-radius: var(--pairs-radius-s);
  }
  pairs-dialog::part(dialog-heading) {
    font-size: min(var(--pairs-font-size-l), 5vw);
  }
  pairs-dialog::part(dialog-close) {
    border-radius: var(--pairs-radius-s);
  }
  .slow-start {
    inset-block-end: var(--pairs-space-4);
    border: var(--pairs-space-1) solid;
    border-radius: var(--pairs-radius-s);
  }
  /* Its height is fixed, or the tabs would move from under the pointer as rows arrive. */
  .leaderboard-dialog::part(dialog) {
    block-size: 32rem;
  }
  .content {
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-3);
  }
  .choices {
    display: grid;
    gap: var(--pairs-space-2);
  }
  .choices pairs-button::part(button) {
    gap: var(--pairs-space-3);
    padding-block: var(--pairs-space-2);
    font-size: min(var(--pairs-font-size-m), 5vw);
  }
  .choices .mascot,
  .example .mascot {
    inline-size: var(--pairs-size-target);
  }
  .label {
    flex: 1;
    text-align: start;
  }
  .example {
    display: flex;
    justify-content: center;
    gap: var(--pairs-space-2);
    margin-block-end: var(--pairs-space-3);
  }
  ul {
    list-style: square;
  }
  legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .option {
    position: relative;
    justify-content: center;
    border-radius: var(--pairs-radius-s);
    font: min(var(--pairs-font-size-s), 6vw) var(--pairs-font-display);
    background: var(--pairs-color-surface-raised);
  }
  .option input {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .chosen {
    outline: var(--pairs-size-border) solid transparent;
    color: var(--pairs-match-up-on-button);
    background: var(--pairs-match-up-button);
  }
  h3 {
    font-size: var(--pairs-font-size-xs);
  }
  score-table::part(note),
  .notice {
    padding: var(--pairs-space-3);
  }
  .verdict .pixels {
    animation: hop var(--pairs-duration-slow) steps(2, jump-none) 6;
  }
  .final-time {
    font: min(var(--pairs-font-size-xl), 7vmin) / 1.3 var(--pairs-font-display);
    color: var(--pairs-color-text-highlight);
  }
  form label {
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-muted);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 var(--pairs-space-2);
  }
  form > :is(label, p) {
    grid-column: 1 / -1;
  }
  form p {
    text-align: center;
  }
  form input {
    padding: 0 var(--pairs-space-2);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-s);
    font: var(--pairs-font-size-m) var(--pairs-font-display);
    color: inherit;
    background: none;
  }
  .fault {
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-danger);
  }
  @media (height < 30rem) and (width > 36rem) {
    pairs-dialog:not(.question)::part(dialog) {
      inline-size: 40rem;
    }
    .choices {
      grid-auto-flow: column;
      grid-auto-columns: 1fr;
    }
    .choices pairs-button::part(button) {
      flex-direction: column;
    }
    .example {
      display: none;
    }
    .cleared-dialog .content {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
    }
    .verdict {
      grid-row: span 2;
    }
  }
`;
