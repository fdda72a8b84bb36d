import { css } from './tokens.generated.js';

export const screenStyles = css`
  .screen,
  .marquee {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    /* stylelint-disable-next-line plugin/browser-compat -- The line above stands in. */
    align-content: safe center;
    justify-items: center;
    gap: clamp(var(--pairs-space-2), 4cqb, var(--pairs-space-6));
    text-align: center;
  }
  .screen h2 {
    font-size: clamp(min(var(--pairs-font-size-l), 8cqi), 6cqmin, var(--pairs-font-size-xxl));
    line-height: 1.3;
    color: var(--pairs-match-up-title);
    text-shadow: 0.125em 0.125em var(--pairs-match-up-title-shadow);
  }
  .home {
    gap: 6cqb;
  }
  .home .title {
    font-size: min(10.5cqi, 14cqb);
    line-height: 1;
  }
  .parade {
    --_creature: min(13cqi, 15cqb);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
    max-inline-size: calc(6 * (var(--_creature) + var(--_gap)));
  }
  .parade .pixels {
    inline-size: var(--_creature);
    /* A few hops and no more: motion that goes on would need a control to stop it. */
    animation: hop var(--pairs-duration-slow) steps(2, jump-none) 8;
  }
  .parade .pixels:nth-child(even) {
    animation-direction: reverse;
  }
  .parade .pixels:only-child {
    --_creature: 24cqmin;
  }
  .screen > .artwork {
    block-size: 24cqmin;
  }
  .home .parade {
    --_creature: min(16cqi, 15cqb);
  }
  .menu {
    display: grid;
    gap: clamp(var(--pairs-space-2), 2.2cqb, var(--pairs-space-4));
    inline-size: min(100%, max(16rem, 50cqmin));
  }
  .menu pairs-button::part(button) {
    min-block-size: max(var(--pairs-size-target), 8.5cqb);
    font-size: max(min(var(--pairs-font-size-m), 6.5cqi), 2.8cqmin);
  }
  [variant='primary']::part(button) {
    color: var(--pairs-match-up-on-button);
    background: var(--pairs-match-up-button);
  }
  .mascot {
    display: block;
    flex: none;
    inline-size: min(4.5rem, 23vw);
    padding: var(--pairs-space-2) var(--pairs-space-1);
    border: var(--pairs-size-border) solid var(--pairs-color-outline);
    border-radius: var(--pairs-radius-s);
    background: var(--_back, var(--pairs-match-up-card));
  }
  @container stage (height < 26rem) and (width > 30rem) {
    .home .menu {
      display: flex;
      inline-size: min(100%, 34rem);
    }
    .menu > * {
      flex: auto;
    }
    .home .parade {
      --_creature: 22cqb;
    }
    .in-game .parade {
      --_creature: min(8cqi, 17cqb);
    }
  }
  @container stage (width < 17rem) or (height < 13rem) {
    .screen {
      overflow: auto;
      padding: var(--pairs-space-2);
    }
  }
  @keyframes hop {
    to {
      translate: 0 -12.5%;
    }
  }
  /* A brand's logo stands alone, with no cartoon of ours. */
  @container style(--pairs-image-logo) {
    .home .parade {
      display: none;
    }
  }
`;
