import { css } from './tokens.generated.js';

export const matchUpGameStyles = css`
  .panel {
    --_gap: clamp(var(--pairs-space-1), 1.8cqmin, var(--pairs-space-3));
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--_gap);
    block-size: 100%;
    padding: clamp(var(--pairs-space-2), 2.4cqmin, var(--pairs-space-5));
    border: var(--pairs-space-1) solid;
    border-radius: var(--pairs-radius-s);
    font: clamp(var(--pairs-font-size-xs), 2.3cqmin, var(--pairs-font-size-m)) / 1.5 var(--pairs-font-display);
    color: var(--pairs-match-up-on-sky);
    background: linear-gradient(var(--pairs-match-up-sky), var(--pairs-match-up-horizon));
    box-shadow: 0 0 0 var(--pairs-space-1) var(--pairs-color-outline);
  }
  .in-game {
    grid-template:
      'counters' auto 'table' minmax(var(--_least-board, 0), 1fr)
      'caption' auto 'tools' auto / minmax(0, 1fr);
  }
  .pixels {
    display: block;
    fill: currentColor;
    shape-rendering: crispEdges;
  }
  /* All but the cards' faces take the page's colours, if it has set any. They are read once, not for each path. */
  :host {
    --_ink: var(--pairs-color-on-card, currentColor);
    --_dark: var(--pairs-color-brand, currentColor);
    --_middle: var(--pairs-color-accent, currentColor);
    --_light: var(--pairs-color-card, currentColor);
  }
  :is(.parade, .mascot, [slot='back']) .ink {
    fill: var(--_ink);
  }
  :is(.parade, .mascot, [slot='back']) .dark {
    fill: var(--_dark);
  }
  :is(.parade, .mascot, [slot='back']) .middle {
    fill: var(--_middle);
  }
  :is(.parade, .mascot, [slot='back']) .light {
    fill: var(--_light);
  }
  pairs-button::part(button) {
    border-radius: var(--pairs-radius-s);
    font-size: min(var(--pairs-font-size-s), 6vw);
  }
  .tools {
    grid-area: tools;
  }
  .icon {
    font-size: var(--pairs-font-size-m);
    stroke-width: 3;
    stroke-linecap: square;
  }
  .panel:not(.in-game) .tools {
    position: absolute;
    grid-area: auto;
    inset-block-start: var(--pairs-space-2);
    inset-inline-end: var(--pairs-space-2);
  }
  .counters {
    grid-area: counters;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--pairs-space-1) var(--pairs-space-4);
    padding: var(--pairs-space-2) var(--pairs-space-3);
    border-radius: var(--pairs-radius-s);
    background: var(--pairs-match-up-horizon);
  }
  dl,
  dd {
    margin: 0;
  }
  dl:last-child:not(:first-child) {
    text-align: end;
  }
  dd {
    font-size: clamp(min(var(--pairs-font-size-l), 7cqi), 4cqmin, var(--pairs-font-size-xl));
    line-height: 1.2;
    color: var(--pairs-match-up-title);
  }
  .pips {
    display: flex;
    flex: 100%;
    order: 1;
    gap: var(--pairs-space-1);
  }
  .pips i {
    flex: 1;
    block-size: clamp(var(--pairs-space-2), 2.4cqmin, var(--pairs-space-4));
    border: var(--pairs-size-border) solid var(--pairs-color-border, var(--pairs-match-up-sky));
  }
  .pips .lit {
    border-color: var(--pairs-match-up-title);
    background: var(--pairs-match-up-title);
  }
  .table {
    grid-area: table;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .easy {
    --_back: var(--pairs-match-up-easy);
  }
  .medium {
    --_back: var(--pairs-match-up-medium);
  }
  .hard {
    --_back: var(--pairs-match-up-hard);
  }
  .with-deck pairs-card,
  pairs-card > .artwork {
    image-rendering: auto;
  }
  pairs-card {
    image-rendering: pixelated;
  }
  /* Pixel letters are too wide for words, and few languages have them. */
  .with-deck :is(pairs-card, .spotlight) {
    --pairs-font-display: var(--pairs-font-body);
  }
  pairs-card::part(card) {
    border-radius: var(--pairs-radius-s);
  }
  pairs-card::part(card-front) {
    color: var(--pairs-match-up-on-card);
    background: var(--pairs-match-up-card);
  }
  /* The creatures are outlined. Stars and smileys are not, and would be lost on yellow. */
  .with-deck pairs-card::part(card-front) {
    background: var(--pairs-match-up-card, var(--pairs-color-card));
  }
  pairs-card::part(card-back) {
    color: var(--pairs-color-card-pattern, var(--pairs-match-up-on-sky));
    background: var(--_back);
  }
  .pixels[slot='back'] {
    inline-size: 66cqmin;
  }
  .gone {
    visibility: hidden;
    scale: 0;
    rotate: 20deg;
    transition: var(--pairs-duration-medium) ease-in;
    transition-property: visibility, scale, rotate;
  }
  /* Its height is fixed, or the cards would move as the words change. */
  .caption {
    grid-area: caption;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-1);
    block-size: 3em;
    text-align: center;
  }
  .caption.noted {
    justify-content: start;
    block-size: 5em;
  }
  .mode {
    padding: 0 var(--pairs-space-2);
    border: var(--pairs-size-border) solid;
    font-family: var(--pairs-font-body);
  }
  @container stage (width > 44rem) {
    .in-game {
      grid-template:
        'counters counters' auto 'table table' minmax(0, 1fr) 'caption tools' auto / minmax(0, 1fr)
        auto;
      align-items: center;
    }
    .table {
      align-self: stretch;
    }
    .caption,
    .caption.noted {
      align-items: start;
      justify-content: center;
      block-size: 3.5em;
      text-align: start;
    }
    .counters {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
    .pips {
      order: 0;
    }
  }
  @container stage (height < 26rem) and (width > 30rem) {
    .in-game {
      grid-template:
        'table counters' auto 'table caption' minmax(0, 1fr) 'table tools' auto / minmax(0, 1fr)
        12rem;
    }
    .counters {
      display: grid;
      grid-auto-flow: row;
      grid-template-columns: 1fr;
    }
    dl:last-child:not(:first-child) {
      text-align: start;
    }
    .pips {
      order: 1;
    }
    .caption,
    .caption.noted {
      align-items: center;
      justify-content: center;
      block-size: auto;
      text-align: center;
    }
    .tools {
      gap: var(--pairs-space-1);
    }
    .tools > * {
      flex: auto;
    }
    .in-game .tools > :last-child {
      flex-basis: 100%;
    }
  }
  @media (forced-colors: active) {
    .pips .lit {
      background: CanvasText;
    }
  }
`;
