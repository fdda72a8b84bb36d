import { css } from '../../styles/css.js';

export const scoreTableStyles = css`
  :host {
    inline-size: 100%;
    font-size: var(--pairs-font-size-s);
  }
  .scroller {
    position: relative;
    container-type: inline-size;
    overflow-x: auto;
  }
  table {
    inline-size: 100%;
    border-spacing: var(--pairs-size-border);
    font-variant-numeric: tabular-nums;
  }
  th,
  td,
  .note {
    padding: var(--pairs-space-1) var(--pairs-space-2);
    border-radius: var(--pairs-radius-s);
    text-align: center;
    background: var(--pairs-color-surface);
  }
  :host(:not([compact])) :is(th, td) {
    block-size: var(--pairs-size-target);
  }
  :host([compact]) :is(th, td) {
    padding-block: var(--pairs-size-border);
  }
  thead th {
    color: var(--pairs-color-on-brand);
    background: var(--pairs-color-brand);
  }
  [scope='row'] {
    overflow-wrap: anywhere;
  }
  /* A name breaks anywhere, so it would be the first to give up its room. */
  :host(:not([compact])) [scope='row'] {
    min-inline-size: clamp(6em, 17cqi, 9em);
  }
  tbody tr:nth-child(even) > *,
  tfoot tr > * {
    background: var(--pairs-color-surface-raised);
  }
  tfoot,
  .sorted {
    font-weight: bold;
  }
  td.sorted,
  tfoot td,
  a {
    color: var(--pairs-color-text-highlight);
  }
  table tr.marked.marked > *,
  .marked a {
    color: var(--pairs-color-on-best);
    background: var(--pairs-color-best);
  }
  .start {
    text-align: start;
  }
  .end {
    text-align: end;
  }
  button {
    inline-size: 100%;
    min-block-size: var(--pairs-space-6);
    padding: 0;
    border: 0;
    font: inherit;
    color: inherit;
    background: none;
    cursor: pointer;
  }
  button:hover,
  .sorted button {
    text-decoration: underline var(--pairs-size-border);
    text-underline-offset: var(--pairs-space-1);
  }
  a {
    display: inline-block;
    padding-block: var(--pairs-space-1);
  }
  img {
    inline-size: var(--pairs-space-6);
    block-size: var(--pairs-space-6);
    vertical-align: middle;
  }
  .tag {
    display: inline-block;
    margin-inline: var(--pairs-space-1);
    padding-inline: var(--pairs-space-2);
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-round);
    font-size: var(--pairs-font-size-xs);
    white-space: nowrap;
  }
  .note {
    margin-inline: var(--pairs-size-border);
    padding: var(--pairs-space-6) var(--pairs-space-4);
    font-size: var(--pairs-font-size-m);
  }
  @container (width < 44rem) {
    .optional:not(.sorted) {
      display: none;
    }
  }
  @media print {
    .optional:not(.sorted) {
      display: table-cell;
    }
  }
  @container (width < 24rem) {
    th,
    td {
      padding-inline: var(--pairs-space-1);
    }
  }
  @media print, (forced-colors: active) {
    th,
    td {
      border-block-end: thin solid;
      border-radius: 0;
    }
  }
`;
