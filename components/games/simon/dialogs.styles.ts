import { css } from './tokens.generated.js';

export const dialogStyles = css`
  pairs-dialog {
    --_gap: var(--pairs-space-1);
    --_hub: 14rem;
    --_singer: 72%;
  }
  .scores-dialog::part(dialog),
  .help-dialog::part(dialog),
  .settings-dialog::part(dialog) {
    inline-size: 38rem;
  }
  h3,
  legend {
    padding-block-end: var(--pairs-space-1);
    font: var(--pairs-font-size-l) / 1.1 var(--pairs-font-display);
    color: var(--pairs-color-text);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .menu,
  .steps,
  .result {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: var(--pairs-space-3);
  }
  .menu pairs-button::part(button) {
    justify-content: start;
    gap: var(--pairs-space-3);
    font-size: var(--pairs-font-size-l);
    text-transform: lowercase;
  }
  .steps {
    margin-block-end: var(--pairs-space-3);
  }
  .steps li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--pairs-space-3);
    counter-increment: step;
  }
  .steps .pads + div {
    flex: 1 4.5rem;
  }
  .steps h3::before {
    content: counter(step) '. ';
  }
  .steps .pads {
    position: relative;
    flex: none;
    inline-size: min(7.5rem, 38vw);
    block-size: min(7.5rem, 38vw);
    padding: var(--_gap);
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-simon-frame);
  }
  .hand {
    position: absolute;
    inset: 28% 0 auto auto;
    inline-size: 42%;
    fill: var(--pairs-simon-light);
    stroke: var(--pairs-simon-ink);
    stroke-width: 1.4;
    overflow: visible;
  }
  fieldset {
    margin-block-end: var(--pairs-space-3);
  }
  .option,
  textarea {
    padding: var(--pairs-space-2);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-m);
    color: var(--pairs-color-text);
    background: var(--pairs-color-surface-raised);
  }
  .option {
    font-family: var(--pairs-font-display);
  }
  .chosen {
    border-color: var(--pairs-color-accent);
    color: var(--pairs-color-on-accent);
    background: var(--pairs-color-accent);
  }
  input {
    margin: 0;
    accent-color: var(--pairs-color-on-accent);
  }
  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pairs-space-4);
  }
  .scores > div {
    flex: 1 15rem;
  }
  ::slotted([slot='scores']) {
    flex: 1 16rem;
  }
  .top {
    display: flex;
    gap: var(--pairs-space-1);
  }
  .top li {
    flex: 1;
    padding: var(--pairs-space-2) 0;
    border-radius: var(--pairs-radius-m);
    font: min(var(--pairs-font-size-xl), 9vw) / 1 var(--pairs-font-display);
    text-align: center;
    color: var(--pairs-color-text-muted);
    background: var(--pairs-color-surface-raised);
  }
  .top .taken {
    color: var(--pairs-color-text);
  }
  .top .taken:first-child {
    color: var(--pairs-color-on-best);
    background: var(--pairs-color-best);
  }
  .feedback {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--pairs-space-2);
  }
  .feedback > :is(label, textarea, #error) {
    grid-column: 1 / -1;
  }
  textarea {
    block-size: clamp(4rem, 24svh, 10rem);
    font: inherit;
    resize: none;
    user-select: text;
    -webkit-user-select: text;
  }
  #error {
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-danger);
  }
  /* On a phone on its side, Send stands beside the error. */
  @media (height < 28rem) {
    .feedback-dialog::part(dialog) {
      inline-size: 38rem;
    }
    .feedback {
      row-gap: var(--pairs-space-1);
    }
    textarea {
      block-size: 3.5rem;
    }
    .feedback > #error {
      grid-column: 1;
    }
    .feedback > pairs-button {
      grid-area: 3 / 2 / span 2;
    }
  }
  .result {
    align-items: center;
    text-align: center;
  }
  .verdict {
    flex-wrap: wrap;
    row-gap: var(--pairs-space-1);
  }
  .verdict > div {
    display: contents;
  }
  .verdict .hint {
    flex: 100%;
  }
  .verdict .pad {
    flex: none;
    inline-size: min(5.5rem, 28vw);
    block-size: min(5.5rem, 28vw);
  }
`;
