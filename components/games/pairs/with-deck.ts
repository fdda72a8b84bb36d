import { html, nothing } from 'lit';
import { type Cabinet, cardTable, type DeckPlay, finalScore } from '../../kit/index.js';
import { LEVELS } from '../../rules/pairs/levels.js';
import type { PairsOptions, PairsState } from '../../rules/pairs/rules.js';
import type { PairsScene } from './game.js';

/** The parts of the board's cabinet, as a deck changes them. */
export function withDeck(
  decks: DeckPlay<PairsState, PairsOptions>,
  scene: PairsScene,
  plain: Cabinet<PairsState>,
): Cabinet<PairsState> {
  const cards = decks.cards(scene);
  if (!cards) return plain;
  if (decks.isLoading) return { ...plain, board: () => nothing };
  return {
    ...plain,
    board: ({ table }) => [cardTable({ ...scene, time: cards.time }, table, cards), cards.spotlight],
    banner: (state) => {
      const levels = (state.options.levels?.length ?? 0) - state.finished.length - 1;
      return [
        decks.lastMatch(),
        plain.banner?.(state),
        levels > 0 ? html`<p class="hint">${decks.say('levelsToGo', { levels })}</p>` : nothing,
      ];
    },
    result: (state) => {
      const result = plain.result?.(state);
      const summary = html`<p>${finalScore(scene, state)}</p>
        ${decks.lastMatch()}${decks.lastNote()}`;
      // The table of a large deck's levels would push the buttons out of sight.
      const details =
        state.finished.length < LEVELS.length
          ? result?.details
          : html`<details class="many-levels">
              <summary>${scene.say('results')}</summary>
              ${result?.details}
            </details>`;
      return { ...result, summary, details, buttons: [result?.buttons, decks.reviewButton()] };
    },
  };
}
