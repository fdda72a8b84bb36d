import { css } from './tokens.generated.js';

/** The sky, the lanterns, and the screens round the board. */
export const recallGameStyles = css`
  .panel {
    overflow: hidden auto;
    color: var(--pairs-recall-on-sky);
    background: linear-gradient(var(--pairs-recall-sky) 25%, var(--pairs-recall-horizon));
  }
  /* Under a phone's keyboard, the tools scroll away and the question keeps its room. */
  :host([state='playing']) .panel {
    --_least-board: 16.5rem;
  }
  .counters,
  .sheet {
    background: none;
  }
  .counters {
    padding-block: 0;
  }
  .sheet h2,
  .mark,
  dd {
    color: var(--pairs-recall-title);
  }
  .title {
    text-shadow: 0 0.06em var(--pairs-recall-lantern);
  }
  .idle {
    grid-template-columns: min(100%, 28rem);
    gap: clamp(var(--pairs-space-1), 2cqb, var(--pairs-space-4));
  }
  .idle > .actions,
  .menu {
    inline-size: 100%;
  }
  .menu {
    display: grid;
    justify-items: center;
    gap: var(--pairs-space-2);
  }
  .menu fieldset {
    inline-size: 100%;
  }
  .menu legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .menu label {
    display: flex;
    align-items: center;
    gap: var(--pairs-space-2);
    min-block-size: var(--pairs-size-target);
    cursor: pointer;
  }
  .menu input {
    margin: 0;
    accent-color: var(--pairs-recall-ink);
  }
  .menu .option {
    flex-basis: 40%;
    justify-content: center;
    padding-inline: var(--pairs-space-1);
    border: var(--pairs-size-border) solid;
    border-radius: var(--pairs-radius-m);
    font-family: var(--pairs-font-display);
  }
  .menu .chosen {
    color: var(--pairs-recall-ink);
    background: var(--pairs-recall-paper);
  }

  .lantern {
    flex: none;
    block-size: 22cqb;
    overflow: visible;
    fill: none;
    stroke: var(--pairs-recall-ink);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: top;
  }
  .halo,
  .flame,
  .cap {
    fill: var(--pairs-recall-glow);
  }
  .halo,
  .flame {
    stroke: none;
  }
  .halo {
    opacity: 0;
  }
  .shade {
    fill: var(--pairs-recall-lantern);
  }
  .tassel {
    stroke: var(--pairs-recall-glow);
  }
  .glad {
    animation: swing calc(2 * var(--pairs-duration-slow)) ease-out;
  }
  .glad .halo {
    opacity: 0.22;
  }
  .sorry .flame {
    opacity: 0.45;
  }
  .verdict .lantern {
    block-size: clamp(3.5rem, 16cqmin, 8rem);
  }

  .lanterns {
    display: flex;
    justify-content: space-evenly;
    gap: 0.4cqi;
    border-block-start: 1px solid var(--pairs-color-border);
  }
  .lanterns i {
    flex: 0 1 clamp(0.75rem, 3cqmin, 1.5rem);
    block-size: clamp(1rem, 4cqmin, 2rem);
    border-block: var(--pairs-size-border) solid var(--pairs-color-border);
    border-radius: var(--pairs-radius-s);
    background: var(--pairs-color-surface-raised);
    transition: translate var(--pairs-duration-medium);
  }
  .lanterns [data-current] {
    translate: 0 20%;
    border-color: var(--pairs-recall-on-sky);
  }
  .lanterns .warm {
    background: var(--pairs-recall-lantern);
  }
  .lanterns .missed {
    background: linear-gradient(var(--pairs-color-surface-raised) 55%, var(--pairs-recall-lantern) 55%);
  }
  .lanterns .lit {
    border-color: var(--pairs-recall-lantern);
    background: var(--pairs-recall-glow);
    box-shadow: 0 0 0.6em var(--pairs-recall-glow);
    animation: appear var(--pairs-duration-slow) var(--pairs-easing-spring);
  }

  .festival {
    display: grid;
    gap: var(--pairs-space-1);
  }
  .festival .lanterns {
    flex-wrap: wrap;
    justify-content: center;
    gap: clamp(var(--pairs-space-1), 2cqmin, var(--pairs-space-4));
    padding-block: var(--pairs-space-2);
    border: 0;
  }
  .festival .lanterns i {
    flex-basis: clamp(0.9rem, 4cqmin, 2rem);
    block-size: clamp(1.2rem, 5.2cqmin, 2.6rem);
  }
  .festival .lanterns i:nth-child(even) {
    translate: 0 -20%;
  }
  .festival .lanterns .lit {
    animation: rise calc(var(--_slowness, 3) * var(--pairs-duration-slow)) ease-out;
  }
  .festival :nth-child(3n) {
    --_slowness: 4;
  }
  .festival :nth-child(4n + 1) {
    --_slowness: 2;
  }
  .mark {
    font: clamp(var(--pairs-font-size-xxl), 14cqmin, 6rem) / 1 var(--pairs-font-display);
    animation: appear var(--pairs-duration-slow) var(--pairs-duration-slow) var(--pairs-easing-spring)
      backwards;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--pairs-space-4);
  }
  .review {
    padding: 0;
  }
  .review li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--pairs-space-3);
    padding-block-end: var(--pairs-space-2);
    border-block-end: 1px solid var(--pairs-color-border);
  }
  .review .shown {
    flex: 1 1 6rem;
  }
  .review .sign {
    font-size: var(--pairs-font-size-l);
  }
  .review img {
    block-size: 4rem;
  }
  .review .hint {
    flex-basis: 100%;
    text-align: center;
  }

  @container stage (width > 30rem) {
    .menu .option {
      flex-basis: 20%;
    }
  }
  @container stage (height < 26rem) {
    .idle .lantern {
      display: none;
    }
  }
  @container stage (height < 22rem) and (width <= 30rem) {
    .counters {
      display: none;
    }
  }
  @container stage (height < 26rem) and (width > 34rem) {
    .detailed > .festival {
      grid-area: 2 / 1;
      align-self: start;
    }
    .detailed > .closing {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
  }
  /* A brand's logo stands alone, with no cartoon of ours. */
  @container style(--pairs-image-logo) {
    .lantern {
      display: none;
    }
  }
  @keyframes swing {
    20% {
      rotate: 12deg;
    }
    50% {
      rotate: -8deg;
    }
    75% {
      rotate: 4deg;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(25cqb) scale(0.5);
    }
  }
`;
