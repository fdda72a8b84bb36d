import { css } from './tokens.generated.js';

export const artStyles = css`
  .scene {
    --_colour: var(--_skin);
    --_forest: var(--_brand, var(--_theme));
    --_haze: color-mix(in srgb, var(--_forest) 16%, var(--_paper));
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--pairs-space-1);
    padding: var(--pairs-space-2);
    overflow: hidden;
    border: var(--_line);
    border-radius: var(--pairs-radius-l);
    color: var(--_text);
    background: radial-gradient(circle closest-side, var(--_paper) 94%, var(--_haze) 94.5%);
    forced-color-adjust: none;
  }
  .plain {
    background: var(--_colour);
  }
  .red {
    --_colour: var(--pairs-chameleon-red);
  }
  .blue {
    --_colour: var(--pairs-chameleon-blue);
  }
  .yellow {
    --_colour: var(--pairs-chameleon-yellow);
  }
  .green {
    --_colour: var(--pairs-chameleon-green);
  }
  .orange {
    --_colour: var(--pairs-chameleon-warm);
  }
  .purple {
    --_colour: var(--pairs-chameleon-cool);
  }
  .pink {
    --_colour: var(--pairs-chameleon-pastel);
  }
  .chameleon,
  .symbol {
    overflow: visible;
    fill: none;
    stroke: var(--_ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .chameleon {
    flex: 1;
    inline-size: 100%;
    min-block-size: 0;
    stroke-width: 4;
  }
  .symbol {
    inline-size: var(--pairs-space-5);
    stroke-width: 1.8;
  }
  .stand-in {
    position: relative;
    flex: 1;
    min-block-size: 0;
    color: var(--_ink);
  }
  .stand-in > .artwork {
    position: absolute;
    padding: var(--pairs-space-3);
  }
  .stand-in > .symbol {
    position: absolute;
    inset: var(--pairs-space-2);
    inline-size: clamp(var(--pairs-space-6), 16%, 2 * var(--pairs-size-target));
  }
  .skin {
    fill: var(--_colour);
  }
  .limb {
    stroke: var(--_colour);
  }
  .shade {
    stroke: color-mix(in srgb, var(--_colour) 78%, var(--_ink));
  }
  .skin,
  .limb,
  .shade {
    transition-property: fill, stroke;
    transition-duration: var(--pairs-duration-fast);
  }
  .marking {
    fill: var(--_marking);
  }
  .inked {
    fill: var(--_ink);
  }
  .belly {
    stroke: var(--_marking);
  }
  .cheek {
    fill: var(--_cheek);
  }
  .leaf {
    fill: color-mix(in srgb, var(--_forest) 55%, var(--_ground));
  }
  .foliage {
    fill: color-mix(in srgb, var(--_forest) 26%, var(--_ground));
    stroke: var(--_haze);
  }
  .bark {
    stroke: color-mix(in srgb, var(--_accent, var(--pairs-chameleon-warm)) 45%, var(--_ink));
  }
  .tongue {
    stroke: var(--_accent, var(--pairs-chameleon-pastel));
  }
  .head {
    transform-origin: 205px 110px;
  }
  .head,
  .pupil {
    transition: transform var(--pairs-duration-medium) var(--pairs-easing-spring);
  }
  .curious .pupil {
    transform: translate(4px, -3px);
  }
  .sorry .pupil {
    transform: translate(0, 4px);
  }
  :is(.sorry, .asleep) .head {
    transform: rotate(8deg);
  }
  .curious .fly {
    animation: hover var(--pairs-duration-slow) ease-in-out 10 alternate;
  }
  .playing > .scene .fed :is(.catch, .fly) {
    transform-origin: 280px 116px;
    animation: gulp var(--pairs-duration-medium) var(--pairs-duration-slow) forwards;
  }
  .bubble {
    z-index: 1;
    order: -1;
    align-self: center;
    padding: var(--pairs-space-1) var(--pairs-space-3);
    border: var(--_line);
    border-radius: var(--pairs-radius-m);
    font-size: clamp(var(--pairs-font-size-s), 3cqmin, var(--pairs-font-size-l));
    background: var(--_paper);
  }
  .chips {
    display: flex;
    justify-content: center;
    gap: var(--pairs-space-2);
  }
  .chips span {
    display: grid;
    padding: var(--pairs-space-1);
    border: var(--_line);
    border-radius: var(--pairs-radius-m) var(--pairs-radius-s);
    background: var(--_colour);
  }
  @keyframes hover {
    to {
      translate: -4px -9px;
    }
  }
  @keyframes gulp {
    to {
      scale: 0;
    }
  }
`;
