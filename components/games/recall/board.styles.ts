import { css } from './tokens.generated.js';

/** The card, the choices and the text box. */
export const boardStyles = css`
  .quiz {
    display: grid;
    grid-template:
      'lanterns' auto
      'card' minmax(min(8rem, 26cqb), 1fr)
      'reply' minmax(0, max-content)
      'actions' minmax(calc(var(--pairs-size-target) + var(--pairs-space-1)), auto)
      / min(100%, 44rem);
    justify-content: center;
    gap: var(--_gap);
    block-size: 100%;
  }
  .quiz > .lanterns {
    grid-area: lanterns;
  }
  .quiz > .actions {
    grid-area: actions;
    align-content: start;
  }
  .show .card {
    grid-row: card / reply;
    margin-block-end: var(--pairs-space-2);
  }
  /* All that typing needs is at the top, clear of a phone's keyboard. */
  .quiz.type {
    grid-template-rows: auto minmax(6rem, max(10rem, 100cqi - 28rem)) auto minmax(min-content, 1fr);
  }

  .card {
    grid-area: card;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border: var(--pairs-size-border) solid var(--pairs-recall-ink);
    border-radius: var(--pairs-radius-l);
    color: var(--pairs-recall-ink);
    background: var(--pairs-recall-paper);
    box-shadow: 0 var(--pairs-space-1) var(--pairs-recall-lantern);
  }
  .card.open {
    animation: deal var(--pairs-duration-medium) ease-out;
  }
  .card.right,
  .right > .choice,
  [data-result='right'] {
    background: var(--pairs-color-card-matched);
  }
  .card.wrong,
  .wrong > .choice,
  [data-result='wrong'] {
    background: var(--pairs-color-card-missed);
  }
  .headline {
    --_size: clamp(1.75rem, 7cqb, 3rem);
    display: grid;
    grid-template: var(--_size) / 1fr auto 1fr;
    align-items: center;
    padding-inline: var(--pairs-space-3);
    font: calc(0.55 * var(--_size)) / 1 var(--pairs-font-display);
  }
  .headline p {
    grid-column: 2;
    text-align: center;
  }
  .headline .lantern,
  ::slotted([slot='mascot']) {
    align-self: start;
    block-size: calc(1.4 * var(--_size));
    margin-block-start: calc(-0.2 * var(--_size));
  }
  .gain {
    margin-inline-start: auto;
    text-align: end;
    animation: appear var(--pairs-duration-medium) var(--pairs-easing-spring);
  }
  .sides {
    --_text: clamp(1.25rem, min(22cqb, 11cqi), 4rem);
    container-type: size;
    display: flex;
    flex-direction: column;
    justify-content: center;
    /* stylelint-disable-next-line plugin/browser-compat -- The line above stands in. */
    justify-content: safe center;
    gap: var(--pairs-space-1);
    overflow: auto;
    margin: 0 var(--pairs-space-2) var(--pairs-space-1);
  }
  .side,
  .matches {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--pairs-space-2);
  }
  .matches {
    flex-wrap: wrap;
    column-gap: var(--pairs-space-5);
  }
  .matches .side {
    max-inline-size: 100%;
  }
  .side {
    font-size: var(--_text);
  }
  .blank {
    min-inline-size: 2em;
    border-block-end: var(--pairs-size-border) dashed;
    line-height: 1.2;
  }
  .shown,
  .choice {
    display: grid;
    place-items: center;
    align-content: center;
    min-inline-size: 0;
    text-align: center;
  }
  .side img {
    block-size: 38cqb;
  }
  .asked:only-child img {
    block-size: 72cqb;
  }
  .shown img,
  .choice img {
    max-inline-size: 100%;
    object-fit: contain;
  }
  /* Our display font lacks the letters of most languages. */
  .words {
    font: 600 1em / 1.2 var(--pairs-font-body);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .asked .sign {
    font-size: 1.5em;
  }
  .show .asked .sign {
    font-size: max(1.5em, min(30cqb, 30cqi));
  }
  .asked:only-child .sign {
    font-size: min(56cqb, 30cqi);
  }
  .phrase {
    font-size: max(var(--pairs-font-size-m), 0.6em);
  }
  .sentence,
  .shown img + .words {
    font-size: max(var(--pairs-font-size-s), 0.4em);
  }
  .note,
  .heard {
    font-size: clamp(var(--pairs-font-size-s), 7cqb, var(--pairs-font-size-l));
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .speaker,
  .choice,
  .letters button,
  .typing input {
    min-block-size: var(--pairs-size-target);
    border: var(--pairs-size-border) solid var(--pairs-recall-ink);
    border-radius: var(--pairs-radius-m);
    font: 600 var(--pairs-font-size-l) / 1.2 var(--pairs-font-body);
    color: var(--pairs-recall-ink);
  }
  :where(.speaker, .choice, .letters button, .typing input) {
    background: var(--pairs-recall-paper);
  }
  .speaker,
  .choice:enabled,
  .letters button {
    cursor: pointer;
  }
  .speaker {
    flex: none;
    display: grid;
    place-items: center;
    inline-size: var(--pairs-size-target);
    padding: 0;
    border-radius: var(--pairs-radius-round);
  }
  .heard:only-child .speaker {
    --_size: clamp(var(--pairs-size-target), 64cqb, 8rem);
    inline-size: var(--_size);
    block-size: var(--_size);
    font-size: calc(0.45 * var(--_size));
  }

  .choices {
    grid-area: reply;
    display: grid;
    grid: auto-flow max-content / repeat(2, minmax(0, 1fr));
    gap: var(--_gap);
    overflow: hidden auto;
    /* Room for the focus ring. */
    margin: calc(-1 * var(--pairs-space-1)) calc(-1 * var(--pairs-space-2));
    padding: var(--pairs-space-2);
  }
  .offer {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--pairs-space-1);
  }
  .choices:not(.long) .offer {
    min-block-size: 12cqb;
  }
  /* The card needs their room, to show the answer. */
  .long .other {
    display: none;
  }
  .choice {
    flex: 1;
    align-self: stretch;
    padding: var(--pairs-space-1) var(--pairs-space-3);
    font-size: clamp(var(--pairs-font-size-m), min(5.5cqi, 5cqb), var(--pairs-font-size-xl));
    transition: translate var(--pairs-duration-fast);
  }
  .choice .sign {
    font-size: 1.6em;
  }
  .choice img {
    block-size: 9cqb;
  }
  .choice:enabled:hover {
    translate: 0 calc(-1 * var(--pairs-size-border));
  }
  .key {
    position: absolute;
    inset-block-start: calc(-1 * var(--pairs-space-1));
    inset-inline-start: calc(-1 * var(--pairs-space-1));
    display: grid;
    place-items: center;
    inline-size: 1.5em;
    block-size: 1.5em;
    border-radius: var(--pairs-radius-round);
    font: var(--pairs-font-size-s) / 1 var(--pairs-font-display);
    color: var(--pairs-recall-paper);
    background: var(--pairs-recall-ink);
    pointer-events: none;
  }
  .other {
    opacity: 0.45;
  }
  .offer.right {
    animation: pop var(--pairs-duration-medium);
  }
  .offer.wrong,
  [data-result='wrong'] {
    animation: shake var(--pairs-duration-medium);
  }

  .typing {
    grid-area: reply;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: start;
    gap: var(--pairs-space-1) var(--pairs-space-2);
    padding-block-start: var(--pairs-space-1);
  }
  .typing input {
    min-inline-size: 0;
    padding-inline: var(--pairs-space-3);
    user-select: text;
    -webkit-user-select: text;
  }
  .typing input:only-child,
  .letters {
    grid-column: 1 / -1;
  }
  .letters {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--pairs-space-1);
    /* Part of the next row shows, so that it is seen to scroll. */
    max-block-size: max(1.5 * var(--pairs-size-target), 100cqb - 27.5rem);
    overflow: auto;
    padding-block: var(--pairs-space-1);
  }
  .letters button {
    inline-size: var(--pairs-size-target);
    padding: 0;
  }

  @container stage (width <= 30rem) {
    .long {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container stage (height < 26rem) {
    /* A short card has its question and its answer side by side. */
    .sides {
      --_text: clamp(1.1rem, 30cqb, 2.5rem);
      flex-flow: row wrap;
      /* stylelint-disable-next-line plugin/browser-compat -- Otherwise its lines share the height. */
      align-content: safe center;
      align-items: center;
      gap: 0 var(--pairs-space-5);
    }
    .note {
      flex-basis: 100%;
    }
    .side img {
      block-size: 64cqb;
    }
    .asked:only-child .sign {
      font-size: 72cqb;
    }
    .quiz.type {
      grid-template-rows: auto minmax(5.5rem, 1fr) auto auto;
    }
    .letters {
      flex-wrap: nowrap;
      justify-content: start;
    }
    .letters button {
      flex: none;
    }
  }
  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 calc(-1 * var(--pairs-space-3));
    }
  }
  @keyframes pop {
    50% {
      scale: 1.05;
    }
  }
  @keyframes shake {
    25%,
    75% {
      translate: calc(-1 * var(--pairs-space-1));
    }
    50% {
      translate: var(--pairs-space-1);
    }
  }
`;
