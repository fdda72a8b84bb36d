import { css } from '../../styles/css.js';

export const deckPlayStyles = css`
  [part='panel'] {
    position: relative;
  }
  /* Room for the spotlight, as tall as its lines. */
  [data-deck]::before {
    content: '';
    grid-area: counters;
    min-block-size: clamp(3.5rem, var(--_lines) * var(--_line, 1.2rem) + 0.5rem, 42cqb);
  }
  [data-deck] .counters {
    align-content: center;
  }
  /* Room on a phone for Read aloud. */
  [data-deck] .tools .actions {
    column-gap: var(--pairs-space-1);
  }
  [part='no-voice'] {
    flex-basis: 100%;
    font: var(--pairs-font-size-s) var(--pairs-font-body);
  }
  .spotlight {
    position: absolute;
    inset: 0;
    z-index: 2;
    grid-area: counters;
    display: flex;
    flex-direction: column;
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
  .spotlight > * {
    position: relative;
  }
  .spotlight > * + * {
    border-block-start: thin dashed;
  }
  @container stage (width > 44rem) and (height >= 26rem) {
    [data-deck] {
      --_line: 0.45rem;
    }
    .spotlight {
      flex-direction: row;
    }
    .spotlight > * + * {
      border: 0;
      border-inline-start: thin dashed;
    }
  }
  /* The counters are beside the table, with room to spare down to the tools. */
  @container stage (height < 26rem) and (width > 30rem) {
    [data-deck]::before {
      content: none;
    }
    .spotlight {
      grid-area: 1 / 2 / tools-start / 3;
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
  /* Makes room for the tick, or the set's number. */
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
  .last-match {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--pairs-space-1);
    margin-block-start: var(--pairs-space-1);
    font: var(--pairs-font-size-m) / 1.2 var(--pairs-font-body);
  }
  .last-match .faced {
    background: var(--pairs-color-card-matched);
    overflow-wrap: anywhere;
  }
  .banner .last-match {
    justify-content: center;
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
