import { css } from '../../styles/css.js';

export const podiumStyles = css`
  .place-1,
  ::part(medal-1) {
    --_medal: var(--pairs-color-best);
    --_on-medal: var(--pairs-color-on-best);
  }
  .place-2,
  ::part(medal-2) {
    --_medal: var(--pairs-color-text-muted);
    --_on-medal: var(--pairs-color-surface);
  }
  .place-3,
  ::part(medal-3) {
    --_medal: var(--pairs-color-accent);
    --_on-medal: var(--pairs-color-on-accent);
  }
  .podium {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 11rem));
    align-items: end;
    justify-content: center;
    gap: var(--pairs-space-1);
    padding: var(--pairs-space-2) var(--pairs-space-3) 0;
    border-radius: var(--pairs-radius-m);
    background: radial-gradient(at bottom, var(--pairs-color-surface-raised), var(--pairs-color-surface) 70%);
  }
  .place {
    display: flex;
    flex-direction: column;
    align-items: center;
    grid-area: 1 / 2;
    font-size: var(--pairs-font-size-s);
    text-align: center;
  }
  .place-2 {
    grid-column: 1;
  }
  .place-3 {
    grid-column: 3;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .place pairs-icon {
    font-size: var(--pairs-font-size-m);
    color: var(--_medal);
  }
  img,
  .blank {
    inline-size: clamp(2.25rem, 7cqi, 3.25rem);
    aspect-ratio: 1;
  }
  .blank {
    border: var(--pairs-size-border) dashed var(--pairs-color-border);
    border-radius: var(--pairs-radius-round);
  }
  .place:not(.vacant) .blank {
    visibility: hidden;
  }
  bdi {
    max-inline-size: 100%;
    block-size: 1.6em;
    overflow: hidden;
    font-weight: bold;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It stays off the step, where a score of 1 beside place 2 would read as 21. */
  .score {
    block-size: 1.3em;
    line-height: 1;
    color: var(--pairs-color-text-muted);
  }
  .step {
    inline-size: 100%;
    padding-block-start: var(--pairs-space-1);
    overflow: hidden;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-block-end: 0;
    border-radius: var(--pairs-radius-m) var(--pairs-radius-m) 0 0;
    font: var(--pairs-font-size-xl) / 1 var(--pairs-font-display);
    color: var(--_on-medal);
    background: var(--_medal);
  }
  .place-1 .step {
    padding-block-end: var(--pairs-space-4);
  }
  .place-2 .step {
    padding-block-end: var(--pairs-space-2);
  }
  .vacant {
    --_medal: var(--pairs-color-surface-raised);
    --_on-medal: var(--pairs-color-text-muted);
  }
  /* The medals in the table say the same. */
  @media print, (height < 30rem) {
    .podium {
      display: none;
    }
  }
  @container (width < 15rem) {
    .podium {
      display: none;
    }
  }
`;
