import { html, nothing } from 'lit';
import type { MatchUpState } from '../../rules/match-up/rules.js';
import { cardState } from '../../rules/matching.js';
import { CARD_BACKS } from './art/card-backs.js';
import { pixelArt } from './art/pixel-art.js';
import type { Deck } from './deck.js';
import type { Words } from './phrases.js';

/** How long a pair stays in view once it is found. */
const PAIR_SHOWN_MS = 700;

const departures = ({ foundAt }: MatchUpState): number[] => foundAt.map((time) => time + PAIR_SHOWN_MS);

/** When a pair next leaves the grid. */
export const nextDeparture = (game: MatchUpState, time: number): number | undefined =>
  departures(game).find((due) => due > time);

/** The grid's cards. One that is down is told nothing of its face, and one that has left keeps its place. */
export function cards(game: MatchUpState, time: number, deck: Deck, { say, wording }: Words): unknown {
  const { table, difficulty } = game;
  const gone = table.matched.slice(0, 2 * departures(game).filter((due) => due <= time).length);
  return table.cards.map((value, card) => {
    const state = cardState(table, card, time);
    const face = state === 'down' ? undefined : deck.face(value, say);
    return html`<pairs-card
      exportparts="card, card-front, card-back"
      class=${gone.includes(card) ? 'gone' : nothing}
      ?inert=${state === 'matched'}
      .number=${card + 1}
      .state=${state}
      .description=${face?.description}
      .image=${face?.image}
      .wording=${wording}
      >${pixelArt(CARD_BACKS[difficulty], 'back')}${face?.drawing ? pixelArt(face.drawing) : nothing}</pairs-card
    >`;
  });
}

/** A line under the grid: what to do before the first card, and after it whom the latest card shows. */
export function caption(
  { table, startedAt }: MatchUpState,
  time: number,
  deck: Deck,
  { say }: Words,
): string {
  if (startedAt === undefined) return say('firstCard');
  const card = table.open.at(-1) ?? table.missed.at(-1) ?? table.matched.at(-1) ?? 0;
  return cardState(table, card, time) === 'down' ? '' : deck.face(table.cards[card] ?? 0, say).description;
}
