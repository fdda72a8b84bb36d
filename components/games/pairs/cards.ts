import { html, nothing } from 'lit';
import { faceArt } from '../../elements/emoji-face/face-art.js';
import { describeFace } from '../../elements/emoji-face/phrases.js';
import type { Face } from '../../rules/faces/face.js';
import { headShapes } from '../../rules/faces/head.js';
import { cardState } from '../../rules/matching.js';
import type { PairsState } from '../../rules/pairs/rules.js';
import { type Deck, deckFace, type DeckFace } from './deck.js';
import type { BoardPhrase, BoardSay } from './phrases.js';

/** What the cards need from their board. */
export interface CardContext {
  readonly deck?: Deck | null;
  readonly wording?: Partial<Record<BoardPhrase, string>> | null;
  readonly say: BoardSay;
}

export function faceOf(
  game: PairsState,
  card: number,
  { deck, say }: CardContext,
): DeckFace & { drawn?: Face } {
  const face = game.table.cards[card] ?? 0;
  const drawn = game.faces[face];
  // A recording made with a deck can be handed to a board that lacks it.
  return drawn
    ? { drawn, description: describeFace(drawn, say) }
    : deckFace(deck?.[face] ?? String(face + 1));
}

/** The table's cards. One that is down is told nothing of its face. */
export function cards(game: PairsState, time: number, context: CardContext): unknown {
  return game.table.cards.map((_, card) => {
    const state = cardState(game.table, card, time);
    const face = state === 'down' ? undefined : faceOf(game, card, context);
    return html`<pairs-card
      exportparts="card, card-front, card-back"
      .number=${card + 1}
      .state=${state}
      .description=${face?.description}
      .image=${face?.image}
      .text=${face?.text}
      .wording=${context.wording}
      >${face?.drawn ? faceArt(headShapes(face.drawn)) : nothing}</pairs-card
    >`;
  });
}
