import { css } from '../styles/css.js';

export const gameStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--pairs-space-2);
    inline-size: 100%;
    block-size: min(var(--pairs-size-game), 100svh);
  }
  .stage {
    position: relative;
    flex: 1;
    min-block-size: 0;
    container: stage / size;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  .slow-start,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-3);
  }
  .slow-start {
    position: absolute;
    inset: auto 0 20%;
    z-index: 2;
    inline-size: fit-content;
    max-inline-size: 90%;
    margin-inline: auto;
    padding: var(--pairs-space-3);
    border-radius: var(--pairs-radius-m);
    font-size: var(--pairs-font-size-s);
    background: var(--pairs-color-surface);
    box-shadow: var(--pairs-shadow-sheet);
  }
  .answers {
    margin-block-start: var(--pairs-space-4);
  }
  /* With a place of its own, an announcement is laid out without the rest of the page. */
  .stage ~ .unseen {
    inset: 0;
  }
`;
