import { css } from '../../styles/css.js';

export const pairsCardFaceStyles = css`
  :host {
    position: relative;
    display: inline-block;
    vertical-align: middle;
    inline-size: calc(2 * var(--pairs-size-target));
    block-size: calc(2 * var(--pairs-size-target));
    container-type: size;
    color: inherit;
  }
  .room,
  .caption {
    display: grid;
    place-items: center;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .room {
    position: absolute;
    inset: 5cqmin;
    grid-auto-rows: 32%;
  }
  .caption {
    place-self: stretch;
  }
  img {
    inline-size: 100%;
    block-size: 100%;
    object-fit: contain;
  }
  /* The height that a caption leaves. WebKit does not take a percentage of this row. */
  img:not(:last-child) {
    block-size: calc(0.68 * (100cqb - 10cqmin));
  }
  /* The page's display font, if it sets one. Ours lacks the letters of most languages. */
  .text {
    inline-size: 100%;
    font: 600 max(var(--pairs-font-size-m), 24cqmin) / 1.2 var(--pairs-font-display, var(--pairs-font-body));
    font-synthesis: none;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: normal;
    word-break: keep-all;
    -webkit-hyphens: none;
    hyphens: none;
  }
  .short {
    font-size: 50cqmin;
  }
  .pictograms {
    font-size: 50cqmin;
    overflow-wrap: anywhere;
  }
  .caption .text {
    font-size: max(var(--pairs-font-size-m), 15cqmin);
  }
  .broken {
    word-break: normal;
    -webkit-hyphens: auto;
    hyphens: auto;
  }
  .tall {
    scale: var(--_tall-text-scale, 1);
    transform-origin: bottom;
  }
  .icon {
    font-size: 45cqmin;
    stroke-width: 2;
  }
  .room + .icon {
    position: absolute;
    inset-block-start: 4cqmin;
    inset-inline-start: 4cqmin;
    font-size: 15cqmin;
  }
`;
