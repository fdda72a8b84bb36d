import { css } from './tokens.generated.js';

export const simonGameStyles = css`
  h2,
  h3,
  legend,
  .cue,
  pairs-dialog::part(dialog-heading) {
    text-transform: lowercase;
  }
  .panel {
    --_gap: clamp(var(--pairs-space-1), 1.6cqmin, var(--pairs-space-3));
    --_hub: max(min(12.5rem, 68cqmin), 44cqmin);
    --_singer: min(27cqi, 29cqb, 40cqb - 0.4 * var(--_hub));
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    block-size: 100%;
    padding: var(--_gap);
    overflow: clip;
    border-radius: var(--pairs-radius-l);
    background: var(--pairs-simon-frame);
    box-shadow: var(--pairs-shadow-panel);
  }
  .panel > * {
    position: relative;
    grid-area: 1 / 1;
  }
  .hub {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: calc(var(--_hub) * 0.025);
    place-self: center;
    inline-size: var(--_hub);
    block-size: var(--_hub);
    border: var(--_gap) solid var(--pairs-simon-frame);
    border-radius: var(--pairs-radius-round);
    text-align: center;
    background: var(--pairs-color-surface-raised);
  }
  .hub pairs-button::part(button) {
    border-radius: var(--pairs-radius-round);
    font-size: calc(var(--_hub) * 0.075);
    text-transform: lowercase;
  }
  .hub [variant='primary']::part(button) {
    padding: 0.15em 1.1em;
    font-size: calc(var(--_hub) * 0.125);
  }
  .hub [variant='secondary']::part(button) {
    border-color: transparent;
    background: none;
    text-decoration: underline;
    text-underline-offset: var(--pairs-space-1);
  }
  .hub [variant='secondary']:not(:focus-within)::part(button) {
    box-shadow: none;
  }
  .title {
    font-size: calc(var(--_hub) * 0.26);
    line-height: 1;
    color: var(--pairs-color-text);
  }
  .cue {
    font: calc(var(--_hub) * 0.125) / 1.1 var(--pairs-font-display);
    color: var(--pairs-color-text);
  }
  .cue.turn {
    color: var(--pairs-color-text-highlight);
  }
  .cue.mistake {
    color: var(--pairs-color-text-danger);
  }
  .score {
    font: calc(var(--_hub) * 0.08) / 1 var(--pairs-font-display);
    color: var(--pairs-color-text-muted);
  }
  .score b {
    display: block;
    font-size: 4em;
    font-weight: normal;
    color: var(--pairs-color-text);
  }
  .progress {
    min-block-size: 1.2em;
    line-height: 1.2;
    font-size: clamp(var(--_hub) * 0.055, var(--pairs-font-size-s), var(--_hub) * 0.09);
    color: var(--pairs-color-text-highlight);
  }
  .ring,
  .burst {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .ring {
    rotate: -90deg;
    fill: none;
    stroke: var(--pairs-color-text-highlight);
    stroke-width: 3;
    stroke-linecap: round;
  }
  .ring circle {
    transition: stroke-dasharray var(--pairs-duration-fast);
  }
  .burst {
    border: var(--pairs-space-2) dotted var(--pairs-color-best);
    border-radius: var(--pairs-radius-round);
    animation: burst calc(3 * var(--pairs-duration-slow)) ease-out forwards;
  }
  .level-up {
    font-size: calc(var(--_hub) * 0.22);
    color: var(--pairs-color-text-highlight);
    animation: pop var(--pairs-duration-slow) var(--pairs-easing-spring);
  }
  .mode {
    place-self: end center;
    padding: var(--pairs-space-1) var(--pairs-space-3) 0;
    border-radius: var(--pairs-radius-m) var(--pairs-radius-m) 0 0;
    font-family: var(--pairs-font-display);
    color: var(--pairs-simon-on-frame);
    background: var(--pairs-simon-frame);
    pointer-events: none;
  }
  .menu-button {
    place-self: start center;
    padding: 0 var(--_gap) var(--_gap);
    border-radius: 0 0 var(--pairs-radius-l) var(--pairs-radius-l);
    background: var(--pairs-simon-frame);
  }
  /* The shapes stand clear of the hub, even where a brand has made it square. */
  .panel .singer {
    translate: 0 calc(var(--_hub) / -4);
  }
  .panel :is(.yellow, .blue) .singer {
    translate: 0 calc(var(--_hub) / 4);
  }
  @container stage (aspect-ratio > 1.1) {
    .panel {
      --_singer: min(31cqb, 40cqi - 0.4 * var(--_hub));
    }
    .panel .pad .singer {
      translate: calc(var(--_hub) / -4);
    }
    .panel :is(.red, .blue).pad .singer {
      translate: calc(var(--_hub) / 4);
    }
  }
  @container stage (aspect-ratio > 1.6) {
    .menu-button {
      place-self: center end;
      padding: var(--_gap);
      padding-inline-end: 0;
      border-radius: var(--pairs-radius-l);
      border-start-end-radius: 0;
      border-end-end-radius: 0;
    }
  }
  @keyframes burst {
    60% {
      opacity: 1;
    }
    to {
      scale: 3.2;
      rotate: 90deg;
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -25deg;
    }
  }
  /* The name shares its room with a brand's logo. */
  @container style(--pairs-image-logo) {
    [part='title'] {
      font-size: calc(var(--_hub) * 0.14);
    }
  }
`;
