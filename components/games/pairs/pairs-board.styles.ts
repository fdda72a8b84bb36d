import { css } from '../../kit/index.js';

export const pairsBoardStyles = css`
  .fan {
    display: flex;
    direction: ltr;
    padding-block-start: var(--pairs-space-2);
  }
  .fan .face {
    inline-size: min(24cqi, 17cqb);
    aspect-ratio: 4 / 5;
    padding: 1.5cqmin;
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-radius: var(--pairs-radius-m);
    background: var(--pairs-color-card);
    box-shadow: var(--pairs-shadow-raised);
  }
  .fan :first-child.face {
    transform: translate(10%, 8%) rotate(-12deg);
  }
  .fan :last-child.face {
    transform: translate(-10%, 8%) rotate(12deg);
  }
  .ending {
    display: grid;
    flex: none;
    inline-size: clamp(var(--pairs-size-target), 14cqmin, 8rem);
    animation: appear var(--pairs-duration-slow) var(--pairs-easing-spring);
  }
  .won {
    animation: cheer var(--pairs-duration-slow) 5;
  }
  @keyframes cheer {
    50% {
      transform: translateY(-12%) rotate(8deg);
    }
  }
  /* A brand's logo stands alone, with no cartoon of ours. */
  @container style(--pairs-image-logo) {
    .fan,
    .ending {
      display: none;
    }
  }
`;
