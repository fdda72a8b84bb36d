import { css } from '../../styles/css.js';

export const pairsLeaderboardStyles = css`
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-2);
    container-type: inline-size;
  }
  .rows {
    overflow-x: clip;
  }
  .too-wide {
    overflow-x: auto;
  }
  ::part(scroller) {
    overflow: visible;
  }
  ::part(marked) {
    position: sticky;
    inset-block: 0;
    z-index: 1;
    box-shadow: 0 0 0 var(--pairs-size-border) var(--pairs-color-outline);
  }
  ::part(medal) {
    display: inline-block;
    inline-size: 2em;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-radius: var(--pairs-radius-round);
    font-weight: bold;
    line-height: calc(2em - 2 * var(--pairs-size-border));
    color: var(--_on-medal);
    background: var(--_medal);
  }
  .skeleton {
    --_row: var(--pairs-size-target);
    block-size: calc(4 * var(--_row) - var(--pairs-space-3));
    background: linear-gradient(var(--pairs-color-surface-raised) 72%, transparent 0) 0 0 / 100% var(--_row);
    animation: pulse calc(2 * var(--pairs-duration-slow)) infinite alternate;
  }
  @keyframes pulse {
    to {
      opacity: 0.4;
    }
  }
  .failed {
    color: var(--pairs-color-text-danger);
  }
  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-2);
    padding: var(--pairs-space-3);
    border-radius: var(--pairs-radius-m);
    font-size: var(--pairs-font-size-s);
    text-align: center;
    background: var(--pairs-color-surface);
  }
  .pager p {
    flex: 1;
    min-block-size: 1.4em;
  }
  .button {
    gap: var(--pairs-space-1);
  }
  .next {
    flex-direction: row-reverse;
  }
  @container (width >= 56rem) {
    ::part(header) {
      white-space: nowrap;
    }
  }
  @container (width < 26rem) {
    ::part(header),
    ::part(link) {
      font-size: var(--pairs-font-size-xs);
    }
    .pager p {
      flex-basis: 100%;
      order: -1;
    }
  }
  @container (width < 20rem) {
    ::part(table) {
      font-size: 0.85em;
    }
  }
  @media print {
    ::part(table) {
      font-size: var(--pairs-font-size-xs);
    }
    ::part(marked) {
      position: static;
    }
    .button {
      display: none;
    }
  }
`;
