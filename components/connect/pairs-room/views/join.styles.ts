import { css } from '../../../styles/css.js';

export const joinStyles = css`
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-4);
    inline-size: min(100%, 22rem);
  }
  form .notice {
    text-align: start;
    background: var(--pairs-color-surface-raised);
  }
  summary {
    display: grid;
    justify-items: center;
    gap: var(--pairs-space-1);
    inline-size: fit-content;
    min-block-size: var(--pairs-size-target);
    margin-inline: auto;
    padding: var(--pairs-space-2);
    border-radius: var(--pairs-radius-m);
    text-decoration: underline;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary emoji-face {
    inline-size: clamp(var(--pairs-size-target), 18svh, 7rem);
  }
  [open] summary emoji-face {
    display: none;
  }
  input {
    min-block-size: var(--pairs-size-target);
    padding: var(--pairs-space-1) var(--pairs-space-3);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-s);
    font: inherit;
    font-size: var(--pairs-font-size-l);
    color: var(--pairs-color-text);
    background: var(--pairs-color-surface-raised);
  }
  input[aria-invalid='true'] {
    border-color: var(--pairs-color-text-danger);
  }
  #pass,
  .pass {
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }
  .pass {
    position: relative;
    padding: var(--pairs-space-2);
    border-radius: var(--pairs-radius-m);
    font-size: var(--pairs-font-size-xl);
    font-weight: bold;
    background: var(--pairs-color-surface-raised);
  }
  /* A copy of the pass has each character once. */
  .pass .unseen {
    -webkit-user-select: none;
    user-select: none;
  }
  .own-pass {
    display: grid;
    gap: var(--pairs-space-3);
  }
  .ways-in {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pairs-space-3);
  }
  .ways-in > * {
    flex: auto;
  }
  .known {
    inline-size: min(100%, 22rem);
  }
  .known h3 {
    margin: var(--pairs-space-2) 0;
    font: bold var(--pairs-font-size-s) / 1.4 var(--pairs-font-body);
    color: var(--pairs-color-text-muted);
  }
  .known ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-2);
    max-block-size: 22rem;
    margin: calc(-1 * var(--pairs-space-2));
    padding: var(--pairs-space-2);
    overflow-y: auto;
    list-style: none;
  }
  .known pairs-button {
    inline-size: 100%;
    overflow-wrap: anywhere;
  }
  .known pairs-button::part(button) {
    justify-content: start;
    text-align: start;
  }
  .known emoji-face {
    flex: none;
    inline-size: 2rem;
  }
  .joining {
    flex-flow: row wrap;
    align-content: center;
    column-gap: var(--pairs-space-6);
  }
  .given {
    text-align: center;
  }
  @media (height < 28rem) {
    form {
      gap: var(--pairs-space-2);
    }
    summary {
      grid-auto-flow: column;
      align-items: center;
      gap: var(--pairs-space-2);
      padding-block: 0;
    }
    summary emoji-face {
      inline-size: var(--pairs-size-target);
    }
  }
`;
