import { css } from '../../styles/css.js';

export const pairsRoomStyles = css`
  :host {
    position: relative;
    inline-size: 100%;
  }
  :host::before {
    grid-template-columns: minmax(0, 40rem);
  }
  .frame {
    container: room / inline-size;
  }
  .room {
    --_height: min(var(--pairs-size-game), 100svh);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--pairs-space-3);
  }
  .main {
    display: flex;
    flex-direction: column;
    gap: var(--pairs-space-2);
    min-block-size: var(--_height);
  }
  .with-game {
    block-size: var(--_height);
  }
  .stage {
    flex: 1;
    min-block-size: 0;
  }
  .stage > *,
  ::slotted([state]) {
    block-size: 100%;
  }
  /* Whatever else the page has put inside is for browsers with no scripts. */
  ::slotted(:not([state], [slot])) {
    display: none;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--pairs-space-3);
    margin-block-start: var(--pairs-space-4);
  }
  .bar,
  .sheet,
  .side,
  .notice {
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-surface);
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: calc(var(--pairs-size-target) + var(--pairs-space-2));
    padding-inline: var(--pairs-space-2);
  }
  .bar emoji-face {
    flex: none;
    inline-size: calc(var(--pairs-size-target) - var(--pairs-space-2));
  }
  .bar pairs-button {
    flex: none;
  }
  .bar pairs-button::part(button) {
    padding-inline: var(--pairs-space-2);
  }
  :host([no-avatars]) :is(emoji-face, details) {
    display: none;
  }
  ::slotted([slot='logo']) {
    flex: none;
    max-inline-size: 30cqi;
    max-block-size: calc(var(--pairs-size-target) - var(--pairs-space-2));
    object-fit: contain;
  }
  ::slotted([slot='consent']) {
    margin: 0;
    font-size: var(--pairs-font-size-s);
    text-align: start;
  }
  .who {
    flex: 1;
    min-inline-size: 0;
  }
  .who :is(h2, p > *) {
    max-inline-size: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who h2 {
    inline-size: fit-content;
    font-size: var(--pairs-font-size-m);
    line-height: 1.25;
  }
  .who p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pairs-space-2);
    font-size: var(--pairs-font-size-s);
  }
  .who bdi {
    font-weight: bold;
  }
  .alone {
    justify-content: center;
    padding: var(--pairs-space-2) var(--pairs-space-4);
    text-align: center;
  }
  .hint {
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-muted);
  }
  .notice {
    padding: var(--pairs-space-2) var(--pairs-space-3);
    border-inline-start: var(--pairs-space-1) solid var(--pairs-color-text-highlight);
    font-size: var(--pairs-font-size-s);
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-3);
    padding: var(--pairs-space-4);
    text-align: center;
  }
  .sheet > pairs-icon {
    font-size: var(--pairs-font-size-xxl);
    color: var(--pairs-color-text-highlight);
  }
  .sheet > pairs-progress {
    inline-size: min(100%, 12rem);
  }
  .message {
    max-inline-size: 26em;
    font-size: var(--pairs-font-size-l);
  }
  .side {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--pairs-space-5);
    padding: var(--pairs-space-3);
  }
  .side h3 {
    margin-block-end: var(--pairs-space-2);
    font-size: var(--pairs-font-size-l);
  }
  .one-page::part(pager) {
    display: none;
  }
  /* A phone on its side has only just the height for a game, so the bar goes under it. */
  @media (height < 28rem) {
    .with-game {
      block-size: auto;
    }
    .stage {
      flex: none;
      order: -1;
      block-size: var(--_height);
    }
    .alone h2 {
      font-size: var(--pairs-font-size-l);
    }
    .sheet {
      padding-block: var(--pairs-space-2);
    }
  }
  @container room (width < 44rem) {
    .caption {
      display: none;
    }
  }
  /* There is room for two lines, and the name and the standing matter more than the title. */
  @container room (width < 30rem) {
    .crowded emoji-face {
      display: none;
    }
    .with-note h2 {
      block-size: 0;
    }
    .with-note .hint {
      flex-basis: 100%;
    }
  }
  @container room (width >= 54rem) {
    .with-side {
      grid-template-columns: minmax(0, 1fr) clamp(20rem, 30%, 28rem);
    }
    .side {
      block-size: var(--_height);
      overflow-y: auto;
    }
  }
`;
