import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PairsPickEvent } from '../../elements/pairs-card-grid/pairs-card-grid.js';
import { type CardState, cardState, type Table } from '../../rules/matching.js';
import type { BasicScene } from '../game.js';

/** What a card shows: a picture, some text or a drawing, and the words for it. */
export interface CardFace {
  readonly description?: string;
  readonly image?: string;
  readonly text?: string;
  /** The language of the text and the description. */
  readonly lang?: string;
  readonly art?: unknown;
  /** For a matched card whose face does not show what it went with: which set it made, from 1. */
  readonly set?: number;
}

export interface CardDeck {
  /** The face that a number in the table's `cards` stands for, on the card at that position. */
  readonly face: (face: number, card: number) => CardFace;
  /** A drawing for the backs, with `slot="back"`. The page's `card-back` takes its place. */
  readonly back?: unknown;
  /** Given for a game whose matched cards leave the table: those that have. They have the class `gone`. */
  readonly gone?: readonly number[];
}

/**
 * A table's cards, each of which plays the move `flip`. One that is down is told nothing of its face. It needs
 * `<pairs-card-grid>`.
 */
export function cardTable(scene: BasicScene, table: Table, { face, back, gone }: CardDeck): unknown {
  const { time, status, say, wording, move } = scene;
  const shownBack = scene.artwork('card-back', 'back') ?? back;
  const card = (value: number, index: number, state: CardState): unknown => {
    const shown = state === 'down' ? {} : face(value, index);
    return html`<pairs-card
      exportparts="card, card-front, card-back"
      class=${gone?.includes(index) ? 'gone' : nothing}
      ?inert=${gone && state === 'matched'}
      .number=${index + 1}
      .state=${state}
      .set=${shown.set}
      .description=${shown.description}
      .image=${shown.image}
      .text=${shown.text}
      .faceLang=${shown.lang}
      .wording=${wording}
      >${shownBack}${shown.art}</pairs-card
    >`;
  };
  // Most cards are down, and those need not be drawn again at every move.
  const cards = table.cards.map((value, index) => {
    const state = cardState(table, index, time);
    return guard(state === 'down' ? [wording, shownBack] : [{}], () => card(value, index, state));
  });
  const pick = (event: PairsPickEvent): void => {
    const { index } = event.detail;
    event.stopPropagation();
    // Not every click brings the focus, and the grid's tab stop must move on when this card leaves.
    if (gone) ((event.target as Element).children[index] as HTMLElement).focus({ preventScroll: true });
    move('flip', index);
  };
  return keyed(
    table.cards,
    html`<pairs-card-grid
      label=${say('cards')}
      ?hidden=${status === 'paused'}
      ?data-focus=${status === 'playing'}
      @pairs-pick=${pick}
      >${cards}</pairs-card-grid
    >`,
  );
}
