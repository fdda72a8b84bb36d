import { css } from '../../styles/css.js';

/** The look of `cabinet`. */
export const cabinetStyles = css`
  .panel {
    --_gap: clamp(var(--pairs-space-1), 2cqmin, var(--pairs-space-3));
    display: grid;
    grid-template: 'counters' auto 'table' minmax(var(--_least-board, 0), 1fr) 'tools' auto / minmax(0, 1fr);
    gap: var(--_gap);
    block-size: 100%;
    padding: clamp(var(--pairs-space-2), 2.4cqmin, var(--pairs-space-5));
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-color-panel);
    box-shadow: var(--pairs-shadow-panel);
  }
  .gold {
    background: var(--pairs-color-best);
  }
  .counters {
    grid-area: counters;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(21%, 1fr));
    align-items: end;
    margin: 0;
    padding: var(--pairs-space-1);
    border-radius: var(--pairs-radius-m);
    text-align: center;
    background: var(--pairs-color-surface);
  }
  dt {
    /* A label a little wider than its column borrows from its neighbours before it wraps. */
    margin-inline: -0.3em;
    font-size: clamp(min(var(--pairs-font-size-xs), 4.4cqi), 2cqmin, var(--pairs-font-size-m));
    color: var(--pairs-color-text-muted);
  }
  /* Contained, so that a new figure is laid out without the cards. */
  dd {
    --_size: clamp(min(var(--pairs-font-size-l), 8cqi), 4.4cqmin, var(--pairs-font-size-xxl));
    block-size: calc(1.15 * var(--_size));
    contain: size layout;
    margin: 0;
    font: var(--_size) / calc(1.15 * var(--_size)) var(--pairs-font-display);
    color: var(--pairs-color-text-highlight);
  }
  .words dd {
    font-size: clamp(min(var(--pairs-font-size-s), 5cqi), 3.1cqmin, var(--pairs-font-size-xl));
    white-space: nowrap;
  }
  .low dd {
    color: var(--pairs-color-text-danger);
  }
  .table {
    grid-area: table;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .table > * {
    grid-area: 1 / 1;
  }
  .tools {
    grid-area: tools;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-2);
  }
  /* It keeps its place, or the next button would slide under the pointer. */
  :host(:not([state='playing'])) .pause {
    visibility: hidden;
  }
  .mode {
    padding: 0 var(--pairs-space-3);
    border-radius: var(--pairs-radius-round);
    font-size: var(--pairs-font-size-s);
    text-align: center;
    color: var(--pairs-color-text-muted);
    background: var(--pairs-color-surface);
  }
  .sheet {
    z-index: 1;
    display: grid;
    place-content: center;
    /* stylelint-disable-next-line plugin/browser-compat -- The line above stands in. */
    align-content: safe center;
    justify-items: center;
    gap: clamp(var(--pairs-space-2), 3cqb, var(--pairs-space-5));
    overflow: auto;
    padding: var(--pairs-space-3);
    border-radius: var(--pairs-radius-m);
    text-align: center;
    background: radial-gradient(at top, var(--pairs-color-surface-raised), var(--pairs-color-surface) 70%);
  }
  /* Buttons come a moment late, so that a click meant for a card does not press one. */
  .banner,
  .closing {
    animation: appear var(--pairs-duration-medium) var(--pairs-duration-slow) var(--pairs-easing-spring)
      backwards;
  }
  .banner {
    place-self: center;
    gap: var(--pairs-space-3);
    padding: var(--pairs-space-5);
    border: var(--pairs-size-border) solid var(--pairs-color-border);
    box-shadow: var(--pairs-shadow-sheet);
  }
  .title {
    font-size: max(var(--pairs-font-size-xxl), 15cqmin);
    line-height: 0.9;
    text-shadow: 0 0.07em var(--pairs-color-panel, var(--pairs-color-brand));
  }
  .over {
    grid-template-columns: min(100%, 26rem);
    gap: clamp(var(--pairs-space-2), 2cqb, var(--pairs-space-5));
  }
  .verdict {
    text-align: start;
  }
  .verdict p {
    font: var(--pairs-font-size-l) var(--pairs-font-display);
  }
  @container stage (width > 44rem) {
    .counters {
      grid-template-columns: repeat(auto-fit, minmax(11%, 1fr));
    }
    .detailed {
      grid-template-columns: repeat(2, minmax(0, 45cqi));
    }
    .verdict h2 {
      font-size: max(var(--pairs-font-size-xl), 7cqmin);
    }
    score-table {
      font-size: max(var(--pairs-font-size-s), 3cqmin);
      line-height: 7cqmin;
    }
  }
  @container stage (height < 26rem) and (width > 30rem) {
    .panel {
      grid-template: 'table counters' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr) var(--_side, 11rem);
    }
    /* Where the side is short of height, it takes a third column of counters. */
    /* stylelint-disable-next-line plugin/browser-compat -- Otherwise the side keeps its usual width. */
    .panel:has(.mode) {
      --_side: 16rem;
    }
    /* stylelint-disable-next-line plugin/browser-compat -- Otherwise the side keeps its usual width. */
    .panel:not(:has(.counters)) {
      grid-template: 'table tools' minmax(0, 1fr) / minmax(0, 1fr) min-content;
    }
    .counters {
      grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr));
      align-items: center;
    }
    .tools {
      align-content: end;
      gap: var(--pairs-space-1);
    }
    .tools .actions {
      display: contents;
    }
    .mode {
      order: 1;
      flex: 8rem;
    }
  }
  @container stage (height < 26rem) and (width > 34rem) {
    .detailed {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container stage (height < 18rem) {
    .panel {
      --_side: 16rem;
    }
  }
  @container stage (width > 44rem) or ((height < 26rem) and (width > 34rem)) {
    .detailed > :nth-child(2) {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
    .verdict {
      align-self: end;
    }
    .closing {
      align-self: start;
    }
  }
  @keyframes appear {
    from {
      scale: 0;
    }
  }
`;
