import { css } from './tokens.generated.js';

export const chameleonGameStyles = css`
  .panel {
    --_gap: clamp(var(--pairs-space-1), 2cqmin, var(--pairs-space-4));
    display: grid;
    grid-template:
      'bar' auto 'scene' minmax(calc(var(--_least-board, 0px) / 2), 1fr)
      'desk' auto 'exits' auto / minmax(0, 1fr);
    block-size: 100%;
    padding: max(var(--pairs-space-2), var(--_gap));
    border: var(--_line);
    border-radius: var(--pairs-radius-l);
    background: var(--_ground);
    box-shadow: var(--pairs-shadow-panel);
  }
  .slow-start {
    inset-block-end: var(--pairs-space-4);
    border: var(--_line);
  }
  /* stylelint-disable-next-line plugin/browser-compat -- Otherwise the offer lies over the heading. */
  .stage:has(~ .slow-start) .desk {
    padding-block-end: 8rem;
  }
  h2,
  h3,
  pairs-dialog::part(dialog-heading) {
    font-weight: bold;
  }
  .desk h2:where(:not(.title, .prompt)) {
    font-size: clamp(var(--pairs-font-size-xl), 11cqmin, 1.5 * var(--pairs-font-size-xxl));
    line-height: 1;
  }
  .verdict p {
    margin-block-start: var(--pairs-space-2);
  }
  .score {
    display: block;
    font-size: clamp(var(--pairs-font-size-m), 5cqmin, var(--pairs-font-size-xl));
  }
  /* The handwriting is much smaller than any font that stands in for it. */
  .title,
  .prompt {
    /* stylelint-disable-next-line plugin/browser-compat -- Otherwise a stand-in font is a little large. */
    font-size-adjust: 0.55;
  }
  .title {
    font-size: min(13cqi, 11cqb);
    text-shadow: 0.04em 0.05em var(--_title-shadow, var(--_theme));
  }
  .bar {
    grid-area: bar;
    container: bar / inline-size;
    display: flex;
    align-items: center;
    gap: var(--pairs-space-2);
    margin-block-end: var(--_gap);
  }
  .standing {
    flex: 1;
    font-size: var(--pairs-font-size-s);
    line-height: 1;
  }
  .panel > .scene,
  slot > .scene {
    grid-area: scene;
  }
  ::slotted([slot='title-art']) {
    grid-area: scene;
    place-self: center;
    inline-size: 100%;
    block-size: 80%;
  }
  .desk {
    grid-area: desk;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    /* stylelint-disable-next-line plugin/browser-compat -- The line above stands in. */
    align-content: safe center;
    justify-items: center;
    gap: max(var(--pairs-space-2), var(--_gap));
    padding: var(--_gap) var(--pairs-space-1);
    text-align: center;
    text-wrap: balance;
  }
  .playing .desk {
    gap: var(--_gap);
  }
  .prompt {
    display: grid;
    align-items: center;
    min-block-size: 3em;
    font-size: clamp(min(var(--pairs-font-size-m), 6.5cqi), 5.2cqmin, var(--pairs-font-size-xl));
    line-height: 1.5;
  }
  .exits {
    grid-area: exits;
    margin-block-start: var(--pairs-space-1);
  }
  .mode {
    flex: auto;
    font-size: var(--pairs-font-size-s);
    line-height: 1.1;
  }
  .lesson {
    display: grid;
    gap: var(--pairs-space-3);
  }
  .lesson .scene {
    block-size: min(15rem, 34vh);
  }
  .words {
    min-block-size: 6.25rem;
  }
  @container stage (width > 44rem) {
    .title {
      font-size: 5.6cqi;
    }
    .prompt {
      min-block-size: 0;
      font-size: min(2.8cqi, 5.5cqb);
    }
    .idle,
    .over {
      grid-template: 'bar bar' auto 'scene desk' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr);
      column-gap: var(--_gap);
    }
  }
  @container stage (height < 26rem) and (width > 30rem) {
    .panel {
      grid-template:
        'bar bar' auto 'scene desk' minmax(0, 1fr) 'scene exits' auto
        / minmax(0, 2fr) minmax(0, 3fr);
      column-gap: var(--pairs-space-2);
    }
    .idle,
    .over {
      grid-template: 'bar desk' auto 'scene desk' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }
    .title {
      font-size: min(7.4cqi, 14cqb);
    }
    .desk {
      gap: var(--pairs-space-2);
      padding-block: 0;
      overflow: auto;
    }
    .prompt {
      min-block-size: 3em;
      font-size: clamp(var(--pairs-font-size-m), 6cqb, var(--pairs-font-size-l));
    }
  }
  /* A dialog is as large as the screen allows, whatever the size of the game. */
  @media (height < 28rem) and (width > 30rem) {
    pairs-dialog::part(dialog) {
      inline-size: 36rem;
    }
    .lesson {
      grid-template-columns: 2fr 3fr;
    }
    .lesson .scene {
      grid-row: span 2;
      block-size: auto;
      min-block-size: 11rem;
    }
  }
`;
