import { css } from '../styles/css.js';

export const gameStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    inline-size: 100%;
    block-size: min(var(--pairs-size-game), 100svh);
    break-inside: avoid;
    isolation: isolate;
  }
  :host::before {
    grid-template-columns: minmax(0, 40rem);
  }
  pairs-playback {
    margin-block-start: var(--pairs-space-2);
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
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-2);
  }
  .hint {
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-muted);
  }
  .notice,
  .closing {
    display: grid;
    justify-items: center;
    gap: var(--pairs-space-2);
    text-align: center;
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-3);
  }
  /* A page's pictures are scaled to the room that the game's own have. */
  ::slotted([slot='logo']) {
    max-inline-size: 100%;
    max-block-size: 1.2em;
    vertical-align: middle;
    text-transform: none;
    object-fit: contain;
  }
  .brand-logo {
    content: var(--pairs-image-logo);
    display: block;
    inline-size: 100%;
    max-block-size: 1.1em;
    object-fit: contain;
  }
  ::slotted([slot='title-art']) {
    max-inline-size: 100%;
    block-size: 22cqb;
    object-fit: contain;
  }
  ::slotted([slot='result-art']) {
    flex: none;
    inline-size: calc(1.5 * var(--pairs-size-target));
  }
  .artwork,
  .artwork > * {
    display: block;
    inline-size: 100%;
    block-size: 100%;
    object-fit: contain;
  }
  pairs-card > .artwork {
    position: absolute;
  }
  pairs-card > .artwork,
  pairs-card > .artwork > * {
    object-fit: inherit;
  }
  .best {
    display: inline-block;
    margin-block-start: var(--pairs-space-1);
    padding-inline: var(--pairs-space-2);
    border-radius: var(--pairs-radius-round);
    font-family: var(--pairs-font-display);
    color: var(--pairs-color-on-best);
    background: var(--pairs-color-best);
  }
  :where(pairs-dialog) ul {
    display: grid;
    gap: var(--pairs-space-2);
    margin: 0;
    padding-inline-start: 1em;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pairs-space-2);
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--pairs-space-1);
  }
  .option {
    display: flex;
    flex: auto;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: var(--pairs-size-target);
    cursor: pointer;
  }
  pairs-card-grid {
    block-size: 100%;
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
  /* Large text may leave too little room for a game. */
  @container stage (width < 17rem) or (height < 13rem) {
    [part='panel'] {
      --_least-board: 40cqb;
      overflow: auto;
    }
  }
  .footer > * {
    flex: auto;
  }
  .answers {
    gap: var(--pairs-space-3);
    margin-block-start: var(--pairs-space-4);
  }
  /* With a place of its own, an announcement is laid out without the rest of the page. */
  .stage ~ .unseen {
    inset: 0;
  }
`;
