import { css } from '../../../styles/css.js';

export const raceStyles = css`
  .count {
    font: clamp(var(--pairs-font-size-xxl), 26svh, 9rem) / 1 var(--pairs-font-display);
    animation: beat var(--pairs-duration-slow) var(--pairs-easing-spring);
  }
  @keyframes beat {
    from {
      scale: 0.4;
      opacity: 0;
    }
  }
  .race {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--pairs-space-3);
  }
  .race ul {
    display: grid;
    gap: var(--pairs-space-1);
    inline-size: 100%;
    margin: 0;
    padding: 0;
  }
  .race li {
    position: relative;
    display: grid;
    grid-template: 'place face name result' auto 'place face bar bar' auto / 1.2em 2em minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--pairs-space-2);
    padding: var(--pairs-space-1) var(--pairs-space-2) var(--pairs-space-2);
    border-radius: var(--pairs-radius-s);
  }
  :host([no-avatars]) .race li {
    grid-template-columns: 1.2em 0 minmax(0, 1fr) auto;
  }
  .race .own {
    position: sticky;
    inset-block-end: 0;
    font-weight: bold;
    background: var(--pairs-color-surface);
    box-shadow: inset 0 0 0 var(--pairs-size-border) var(--pairs-color-border);
  }
  .place {
    grid-area: place;
    font-family: var(--pairs-font-display);
    text-align: center;
  }
  .race emoji-face {
    grid-area: face;
    inline-size: 100%;
  }
  .race bdi {
    justify-self: start;
    max-inline-size: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .race pairs-progress {
    grid-area: bar;
  }
  .away :is(emoji-face, pairs-progress) {
    opacity: 0.4;
  }
  .banner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-3);
    overflow-wrap: anywhere;
  }
  .banner pairs-button {
    flex: none;
    max-inline-size: 60%;
  }
  .outstanding {
    font-weight: normal;
  }
  .verdict {
    font-weight: bold;
    text-align: center;
  }
`;
