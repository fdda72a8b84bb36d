import { css } from './tokens.generated.js';

export const spriteStyles = css`
  .jellies {
    --_first: var(--pairs-crash-jellies-left);
    --_second: var(--pairs-crash-jellies-right);
  }
  .robots {
    --_first: var(--pairs-crash-robots-left);
    --_second: var(--pairs-crash-robots-right);
  }
  .cats {
    --_first: var(--pairs-crash-cats-left);
    --_second: var(--pairs-crash-cats-right);
  }
  .ninjas {
    --_first: var(--pairs-crash-ninjas-left);
    --_second: var(--pairs-crash-ninjas-right);
  }
  .dice {
    --_first: var(--pairs-crash-dice-left);
    --_second: var(--pairs-crash-dice-right);
  }
  .first > .body {
    fill: var(--_first);
  }
  .second > .body {
    fill: var(--_second);
  }
  /* A page's colours may be close to its screen's, so under a brand the squares have an edge. */
  .square > .body {
    stroke: var(--pairs-color-border, none);
    stroke-width: 0.6;
  }
  .square > .ink {
    fill: var(--pairs-crash-ink);
  }
  .square > .shine {
    fill: var(--pairs-crash-shine);
  }
  .square > .shade {
    fill: var(--pairs-crash-ink);
    fill-opacity: 0.24;
  }
  .square > .spot {
    fill: var(--pairs-crash-spot);
  }
  .scene .artwork {
    shape-rendering: auto;
  }
  .burst {
    fill: var(--pairs-crash-flash);
    stroke: var(--pairs-crash-spot);
    stroke-width: 12;
  }
  @media (forced-colors: active) {
    .square > .body {
      stroke: CanvasText;
    }
  }
`;
