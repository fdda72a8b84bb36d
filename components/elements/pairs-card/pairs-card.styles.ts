import { css } from '../../styles/css.js';

export const pairsCardStyles = css`
  :host {
    display: inline-block;
    inline-size: calc(2 * var(--pairs-size-target));
    aspect-ratio: 4 / 5;
    vertical-align: middle;
    /* Worked out once, and not again for each side as it turns. */
    --_edge: var(--pairs-size-border) solid var(--pairs-color-outline);
    --_shadow: var(--pairs-shadow-raised);
    --_paper: var(--pairs-color-card);
    --_ink: var(--pairs-color-on-card);
    --_missed: var(--pairs-color-card-missed);
    --_matched: var(--pairs-color-card-matched);
    --_reverse: var(--pairs-color-card-back);
    --_pattern: var(--pairs-color-card-pattern);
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
  .sides,
  .side {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .sides {
    pointer-events: none;
  }
  .side {
    display: grid;
    place-items: center;
    grid-template: 100% / 100%;
    overflow: hidden;
    border: var(--_edge);
    box-shadow: var(--_shadow);
  }
  /* Each side has its own half of the turn. One object in 3D would keep every card on layers of its own. */
  .back {
    opacity: 0;
    animation: fold var(--pairs-duration-fast) ease-in;
    color: var(--_pattern);
    background: var(--_reverse);
    object-fit: cover;
  }
  /* Hands the part's fit on to a game's picture. */
  slot {
    object-fit: inherit;
  }
  .back::before {
    content: '';
    position: absolute;
    inset: 6cqmin;
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-s);
    opacity: 0.55;
  }
  /* A brand's picture covers the drawing. With no picture this background is invalid, and so there is none. */
  .back::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--pairs-image-card-back) center / cover no-repeat var(--_reverse);
  }
  .emblem {
    inline-size: 66cqmin;
    fill: currentColor;
  }
  .front {
    animation-name: unfold;
    animation-duration: var(--pairs-duration-fast), var(--pairs-duration-slow);
    animation-delay: var(--pairs-duration-fast), var(--pairs-duration-medium);
    animation-timing-function: ease-out, ease;
    animation-fill-mode: backwards, none;
    color: var(--_ink);
    background-color: var(--_paper);
  }
  ::slotted(:not([slot])) {
    inline-size: 86cqmin;
    block-size: 86cqmin;
    object-fit: contain;
  }
  pairs-card-face {
    inline-size: 100%;
    block-size: 100%;
  }
  /* The face is gone the moment a card is down, so the turn back starts from edge on. */
  .down .back {
    opacity: 1;
    animation: unfold var(--pairs-duration-medium) ease-out;
  }
  .down .front {
    visibility: hidden;
    animation-name: none;
  }
  @media (hover) {
    .down:hover .back {
      filter: brightness(1.25);
    }
  }
  .missed .front {
    animation-name: unfold, shake;
    background-color: var(--_missed);
  }
  .matched {
    cursor: default;
  }
  .matched .front {
    animation-name: unfold, pop;
    background-color: var(--_matched);
  }
  .matched .icon {
    position: absolute;
    inset-block-start: 4cqmin;
    inset-inline-end: 4cqmin;
    font-size: 15cqmin;
    stroke-width: 4;
  }
  /* Drawn, since it is no part of the card's words. */
  .set::before {
    content: attr(data-number);
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    min-inline-size: 1.5em;
    border-end-start-radius: var(--pairs-radius-s);
    font: 700 max(var(--pairs-font-size-xs), 13cqmin) / 1.3 var(--pairs-font-body);
    color: var(--_paper);
    background: var(--_ink);
  }
  @supports (color: oklch(from currentColor l c calc(h + 1))) {
    .matched .tinted {
      background-color: oklch(from var(--_matched) calc(l - 0.03) calc(c * 1.5) calc(h + var(--_turn)));
    }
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
