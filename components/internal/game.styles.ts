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
  /* With a place of its own, an announcement is laid out without the rest of the page. */
  .stage ~ .unseen {
    inset: 0;
  }
`;
