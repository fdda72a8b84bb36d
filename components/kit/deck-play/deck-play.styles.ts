import { css } from '../../styles/css.js';

export const deckPlayStyles = css`
  [part='panel'] {
    position: relative;
  }
  .spotlight {
    position: absolute;
    inset: 0;
    z-index: 2;
    grid-area: counters;
    min-block-size: 3.5rem;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-radius: var(--pairs-radius-m);
    color: var(--pairs-color-on-card);
    background: var(--pairs-color-card);
    box-shadow: var(--pairs-shadow-raised);
    pointer-events: none;
  }
  .spotlight.noted,
  p.deck-note {
    background: var(--pairs-color-card-matched);
  }
  @container stage (width < 44rem) {
    .spotlight.long {
      min-block-size: 9rem;
    }
  }
  .spotlight pairs-card-face {
    --pairs-font-size-m: var(--pairs-font-size-l);
    position: absolute;
    inset: 0 var(--pairs-space-1);
    inline-size: auto;
    block-size: auto;
  }
  pairs-card > pairs-card-face {
    inline-size: 100%;
    block-size: 100%;
  }
  /* Makes room for the tick. */
  pairs-card[state='matched'] {
    --_tall-text-scale: 0.84;
  }
  .verdict p.deck-note {
    margin-block-start: var(--pairs-space-2);
    padding: var(--pairs-space-1) var(--pairs-space-2);
    border-radius: var(--pairs-radius-s);
    font: var(--pairs-font-size-s) / 1.4 var(--pairs-font-body);
    color: var(--pairs-color-on-card);
  }
  .many-levels summary {
    line-height: var(--pairs-size-target);
    cursor: pointer;
  }
  .missed-entries {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pairs-space-2);
    margin: var(--pairs-space-3) 0 0;
    padding: 0;
  }
  .missed-entries li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--pairs-space-1) var(--pairs-space-2);
    padding: var(--pairs-space-2);
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-surface-raised);
  }
  .missed-entries p {
    flex: 100%;
  }
  .faced {
    max-inline-size: 100%;
    padding: var(--pairs-space-1) var(--pairs-space-2);
    border-radius: var(--pairs-radius-s);
    font-weight: 600;
    color: var(--pairs-color-on-card);
    background: var(--pairs-color-card);
    overflow-wrap: break-word;
    -webkit-hyphens: auto;
    hyphens: auto;
  }
  pairs-card-face.faced {
    padding: 0;
  }
  .count {
    margin-inline-start: auto;
  }
`;
