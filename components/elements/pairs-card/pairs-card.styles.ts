import { css } from '../../styles/css.js';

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
    container-type: size;
    contain: size layout;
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
    pointer-events: none;
  }
  .side {
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    overflow: hidden;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    box-shadow: var(--pairs-shadow-raised);
  }
  /* Each side has its own half of the turn. One object in 3D would keep every card on layers of its own. */
  .back {
    opacity: 0;
    animation: fold var(--pairs-duration-fast) ease-in;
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
    animation: unfold var(--pairs-duration-fast) var(--pairs-duration-fast) ease-out backwards;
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
  /* The face is gone the moment a card is down, so the turn back starts from edge on. */
  .down .back {
    opacity: 1;
    animation: unfold var(--pairs-duration-medium) ease-out;
  }
  .down .front {
    visibility: hidden;
    animation: none;
  }
  @media (hover) {
    .down:hover .back {
      filter: brightness(1.25);
    }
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
    animation: pop var(--pairs-duration-slow) var(--pairs-duration-medium);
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
  @keyframes fold {
    from {
      opacity: 1;
      transform: perspective(30em) rotateY(0);
    }
    to {
      opacity: 1;
      transform: perspective(30em) rotateY(90deg);
    }
  }
  @keyframes unfold {
    from {
      transform: perspective(30em) rotateY(-90deg);
    }
    to {
      transform: perspective(30em) rotateY(0);
    }
  }
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-5%);
    }
    40%,
    80% {
      transform: translateX(5%);
    }
  }
  @keyframes pop {
    40% {
      transform: scale(1.14) rotate(3deg);
    }
  }
`;
