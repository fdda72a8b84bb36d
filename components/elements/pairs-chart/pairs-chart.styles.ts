import { css } from '../../styles/css.js';

export const pairsChartStyles = css`
  .chart,
  .note {
    min-block-size: 16.5rem;
    padding: var(--pairs-space-3) var(--pairs-space-3) 0;
    border: var(--pairs-size-border) solid var(--pairs-color-surface-raised);
    border-radius: var(--pairs-radius-m);
    font-size: var(--pairs-font-size-s);
    color: var(--pairs-color-text-muted);
    background: var(--pairs-color-surface);
  }
  .note {
    display: grid;
    place-content: center;
    padding: var(--pairs-space-4);
    text-align: center;
  }
  .picture {
    display: grid;
    grid-template: auto 9rem auto / auto minmax(0, 1fr);
    gap: var(--pairs-space-3);
    padding-inline-end: var(--pairs-space-2);
    /* The axes must not turn round in a browser that cannot mirror the plot with them. */
    direction: ltr;
    font-variant-numeric: tabular-nums;
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise time runs left to right, and the dates say so. */
  :host(:dir(rtl)) .picture {
    direction: rtl;
  }
  /* stylelint-disable-next-line plugin/browser-compat -- As above. */
  :host(:dir(rtl)) .plot {
    scale: -1 1;
  }
  .key {
    grid-column: 1 / -1;
    text-align: end;
  }
  .key::before {
    content: '';
    display: inline-block;
    margin-inline-end: var(--pairs-space-2);
    border: 0.35em solid var(--pairs-color-best);
    border-radius: 50%;
  }
  b {
    color: var(--pairs-color-text);
  }
  .ticks,
  .ends {
    display: flex;
    justify-content: space-between;
    font-size: var(--pairs-font-size-xs);
  }
  .ticks {
    grid-column: 1;
    flex-direction: column;
    line-height: 0;
    text-align: end;
  }
  .plot,
  .ends {
    grid-column: 2;
  }
  .ends {
    gap: var(--pairs-space-3);
    overflow-wrap: anywhere;
  }
  .ends > :only-child {
    margin-inline: auto;
  }
  svg {
    overflow: visible;
  }
  .plot {
    inline-size: 100%;
    block-size: 100%;
    color: var(--pairs-color-text-highlight);
  }
  line {
    stroke: var(--pairs-color-border);
    opacity: 0.35;
  }
  polygon {
    fill: currentColor;
    opacity: 0.12;
  }
  polyline,
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: var(--pairs-size-border);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  circle {
    fill: var(--pairs-color-surface);
  }
  [part~='best'] {
    fill: var(--pairs-color-best);
    stroke: var(--pairs-color-outline);
  }
  summary {
    inline-size: fit-content;
    padding-block: var(--pairs-space-3);
    border-radius: var(--pairs-radius-s);
    cursor: pointer;
  }
  score-table {
    margin-block-end: var(--pairs-space-3);
  }
  @media (forced-colors: active) {
    .plot {
      color: CanvasText;
    }
  }
`;
