import { css } from '../styles/css.js';

export const pairsCardStyles = css`
  :host {
    display: inline-block;
    inline-size: calc(2 * var(--pairs-size-target));
    aspect-ratio: 4 / 5;
    vertical-align: middle;
  }
  button {
    position: relative;
    display: block;
    inline-size: 100%;
    block-size: 100%;
    padding: 0;
    border: 0;
    border-radius: var(--pairs-radius-m);
    font: inherit;
    background: none;
    perspective: 40em;
    container-type: size;
    cursor: pointer;
    touch-action: manipulation;
  }
  .turner,
  .side {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .turner {
    transform-style: preserve-3d;
    transform: rotateY(180deg);
    transition: transform var(--pairs-duration-medium) ease-out;
    pointer-events: none;
  }
  .side {
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    overflow: hidden;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    box-shadow: var(--pairs-shadow-raised);
    backface-visibility: hidden;
  }
  .back {
    color: var(--pairs-color-card-pattern);
    background: var(--pairs-color-card-back);
  }
  .back::before {
    content: '';
    position: absolute;
    inset: 6cqmin;
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-s);
    opacity: 0.55;
  }
  .emblem {
    inline-size: 66cqmin;
    fill: currentColor;
  }
  .front {
    transform: rotateY(180deg);
    color: var(--pairs-color-on-card);
    background: var(--pairs-color-card);
  }
  img,
  ::slotted(:not([slot])) {
    inline-size: 86cqmin;
    block-size: 86cqmin;
    object-fit: contain;
  }
  .text {
    padding: var(--pairs-space-1);
    font: max(var(--pairs-font-size-xs), 17cqmin) / 1.1 var(--pairs-font-display);
    overflow-wrap: anywhere;
  }
  .short {
    font-size: 50cqmin;
  }
  .down:hover .back {
    filter: brightness(1.25);
  }
  /* The face is gone the moment a card is down, so the turn back starts from edge on. */
  .down .turner {
    transform: none;
    transition: none;
    animation: unfold var(--pairs-duration-medium) ease-out;
  }
  .missed .turner {
    animation: shake var(--pairs-duration-slow) var(--pairs-duration-medium);
  }
  .missed .front {
    background: var(--pairs-color-card-missed);
  }
  .matched {
    cursor: default;
  }
  .matched .turner {
    animation: pop var(--pairs-duration-slow) var(--pairs-duration-fast);
  }
  .matched .front {
    background: var(--pairs-color-card-matched);
  }
  .matched .icon {
    position: absolute;
    inset-block-start: 4cqmin;
    inset-inline-end: 4cqmin;
    font-size: 15cqmin;
    stroke-width: 4;
  }
  @keyframes unfold {
    from {
      transform: rotateY(90deg);
    }
  }
  @keyframes shake {
    20%,
    60% {
      translate: -5%;
    }
    40%,
    80% {
      translate: 5%;
    }
  }
  @keyframes pop {
    40% {
      scale: 1.14;
      rotate: 3deg;
    }
  }
`;
