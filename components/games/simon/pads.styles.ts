import { css } from './tokens.generated.js';

export const padStyles = css`
  .pads {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: var(--_gap);
    /* The pads keep their places, as their keys do. */
    direction: ltr;
  }
  .green {
    --_colour: var(--pairs-simon-green);
  }
  .red {
    --_colour: var(--pairs-simon-red);
  }
  .yellow {
    --_colour: var(--pairs-simon-yellow);
  }
  .blue {
    --_colour: var(--pairs-simon-blue);
  }
  .pad {
    --_ink: var(--pairs-simon-ink);
    --_light: var(--pairs-simon-light);
    --_ground: color-mix(in srgb, var(--_colour) 76%, var(--_ink));
    --_body: var(--_colour);
    position: relative;
    display: grid;
    place-items: center;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--pairs-radius-m);
    background: var(--_ground);
    /* The colours are the game itself. */
    forced-color-adjust: none;
  }
  .singer {
    position: relative;
    inline-size: var(--_singer);
    aspect-ratio: 1;
    overflow: visible;
    fill: none;
    stroke: var(--_ink);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    transition:
      scale var(--pairs-duration-fast) var(--pairs-easing-spring),
      rotate var(--pairs-duration-fast);
  }
  .singer .artwork {
    stroke: none;
    fill: var(--_body);
    color: var(--_ink);
  }
  .body {
    fill: var(--_body);
  }
  .shade,
  .mouth {
    fill: var(--_ink);
  }
  .eyes {
    stroke-width: 7;
  }
  .rays {
    visibility: hidden;
  }
  .lit {
    --_ground: color-mix(in oklab, var(--_colour) 82%, var(--_light));
    --_body: var(--_light);
    background:
      radial-gradient(circle, color-mix(in srgb, var(--_light) 75%, transparent), transparent 75%),
      repeating-conic-gradient(var(--_ground) 0 15deg, var(--_colour) 0 30deg);
  }
  :is(.lit, .expected) .singer {
    scale: 1.12;
    rotate: -5deg;
  }
  :is(.lit, .expected) .rays {
    visibility: visible;
  }
  .expected {
    --_body: var(--_light);
  }
  .pressed .singer,
  button.pad:enabled:active .singer {
    scale: 0.88;
  }
  .wrong .singer {
    animation: shake var(--pairs-duration-slow);
  }
  button.pad {
    border-block-end: var(--pairs-space-2) solid color-mix(in srgb, var(--_colour) 52%, var(--_ink));
    background-origin: border-box;
  }
  button.pad:enabled {
    cursor: pointer;
  }
  button.pad.pressed,
  button.pad:enabled:active {
    border-block-end-color: transparent;
  }
  button.pad:focus-visible {
    outline-offset: calc(-1 * var(--pairs-space-2));
    box-shadow: inset 0 0 0 calc(var(--pairs-space-2) + var(--pairs-size-border)) var(--pairs-color-outline);
  }
  .pad:enabled::after {
    content: attr(aria-keyshortcuts);
    position: absolute;
    inset: var(--pairs-space-3) auto auto var(--pairs-space-3);
    inline-size: 1.6em;
    border-radius: var(--pairs-radius-s);
    font: var(--pairs-font-size-m) / 1.6 var(--pairs-font-display);
    color: var(--_light);
    background: var(--_ink);
  }
  :is(.red, .blue).pad:enabled::after {
    inset-inline: auto var(--pairs-space-3);
  }
  :is(.yellow, .blue).pad:enabled::after {
    inset-block: auto var(--pairs-space-3);
  }
  @media (hover: none) {
    .pad:enabled::after {
      display: none;
    }
  }
  @keyframes shake {
    20%,
    60% {
      rotate: -12deg;
    }
    40%,
    80% {
      rotate: 12deg;
    }
  }
`;
