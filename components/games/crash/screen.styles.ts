import { css } from './tokens.generated.js';

export const screenStyles = css`
  .screen {
    --_glow: color-mix(in srgb, var(--_casing) 14%, var(--_dark));
    position: relative;
    grid-area: screen;
    display: flex;
    flex-direction: column;
    min-inline-size: 0;
    overflow: hidden;
    border: calc(0.75 * var(--_unit)) solid var(--_dark);
    border-radius: min(1.5 * var(--_unit), 3 * var(--pairs-radius-m));
    font-size: max(var(--pairs-font-size-xs), 1.55 * var(--_unit));
    line-height: 1.3;
    color: var(--_light);
    background: var(--_glow);
    box-shadow: 0 calc(0.4 * var(--_unit)) var(--_shine);
    text-align: center;
  }
  .keys {
    position: absolute;
    inset: 0;
    z-index: 2;
    border-radius: min(0.75 * var(--_unit), 3 * var(--pairs-radius-s));
    pointer-events: none;
  }
  .keys:focus-visible {
    outline: var(--pairs-size-border) solid;
    outline-offset: calc(-1 * var(--pairs-size-border));
    box-shadow: none;
  }
  h2 {
    font-size: calc(2.25 * var(--_unit));
    color: var(--_casing);
    text-shadow: 0.125em 0.125em var(--_dark);
    text-transform: uppercase;
  }
  h3 {
    font-size: calc(1.75 * var(--_unit));
    color: inherit;
  }
  .heading {
    z-index: 1;
    display: grid;
    gap: calc(0.5 * var(--_unit));
    padding-block-start: var(--_unit);
  }
  .points {
    font: calc(2.25 * var(--_unit)) / 1 var(--pairs-font-display);
  }
  .sheet {
    z-index: 1;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    /* stylelint-disable-next-line plugin/browser-compat -- The line above stands in. */
    justify-content: safe center;
    gap: calc(0.75 * var(--_unit));
    min-block-size: 0;
    padding: calc(0.5 * var(--_unit)) var(--_unit);
  }
  .themes {
    position: absolute;
    inset: var(--_unit) var(--_unit) auto;
    z-index: 1;
    display: flex;
    justify-content: space-between;
    font: var(--_unit) / 1 var(--pairs-font-display);
    color: var(--_casing);
  }
  /* A square that crashed in the air would otherwise show through the words. */
  .verdict,
  ::slotted([slot='actions']) {
    padding-inline: var(--_unit);
    border-radius: var(--pairs-radius-s);
    background: var(--_glow);
  }
  /* The scene is pulled up behind the words, which need only keep clear of the squares on the ground. */
  .scene {
    flex: none;
    inline-size: 100%;
    margin-block-start: -13%;
    overflow: visible;
    shape-rendering: crispEdges;
  }
  .skyline {
    fill: color-mix(in srgb, var(--_casing) 22%, var(--_dark));
  }
  .burst {
    shape-rendering: auto;
    animation: burst var(--pairs-duration-medium) var(--pairs-easing-spring);
  }
  .over .scene {
    animation: shake var(--pairs-duration-fast) steps(2) 2;
  }
  .over .skyline {
    display: none;
  }
  @container stage (block-size < 24rem) {
    .over .scene {
      scale: 0.7;
      transform-origin: bottom;
    }
  }
  .ground {
    z-index: 1;
    flex: none;
    align-content: center;
    min-block-size: calc(2.75 * var(--_unit));
    border-block-start: calc(0.4 * var(--_unit)) solid;
    font: calc(1.25 * var(--_unit)) / 1 var(--pairs-font-display);
    color: var(--_casing);
    background: var(--_dark);
  }
  :is(.themes, .ground):lang(ar) {
    font-size: inherit;
  }
  /* The display font is too wide for the reason to fit on one line of a phone. */
  .unranked {
    display: block;
    font: bold max(var(--pairs-font-size-xs), 1.4 * var(--_unit)) / 1 var(--pairs-font-body);
  }
  table {
    inline-size: min(100%, 40 * var(--_unit));
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: calc(0.45 * var(--_unit));
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  thead th:first-child {
    inline-size: 3.8em;
  }
  tr > :last-child {
    inline-size: 30%;
    text-align: end;
  }
  tbody :is(th, td) {
    font: calc(1.4 * var(--_unit)) / 1.2 var(--pairs-font-display);
  }
  tbody tr:nth-child(odd) {
    background: var(--_dark);
  }
  tbody td {
    color: var(--_casing);
  }
  @media (forced-colors: active) {
    .skyline {
      display: none;
    }
  }
  @keyframes burst {
    from {
      scale: 0;
    }
  }
  @keyframes shake {
    from {
      translate: -1.5%;
    }
    to {
      translate: 1.5%;
    }
  }
`;
