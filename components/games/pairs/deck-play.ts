import { html, nothing } from 'lit';
import { type Cabinet, cardTable, DeckPlay, type DeckPlayer, finalScore } from '../../kit/index.js';
import { pairsWithDeck } from '../../rules/pairs/deck.js';
import { LEVELS } from '../../rules/pairs/levels.js';
import type { PairsOptions, PairsState } from '../../rules/pairs/rules.js';
import type { PairsScene } from './game.js';

type Stage = readonly [scene: PairsScene, parts: Cabinet<PairsState>];

/** All that a board needs only when it has a deck. */
export class PairsDeckPlay extends DeckPlay<PairsState, PairsOptions> {
  constructor(host: ConstructorParameters<typeof DeckPlay>[0], player: DeckPlayer<PairsState, PairsOptions>) {
    super(host, pairsWithDeck, player);
  }

  /** The board's stage, as a deck changes it. */
  dress(scene: PairsScene, plain: Cabinet<PairsState>): Stage {
    const help = (): string[] =>
      (plain.help?.() ?? []).map((point, index) =>
        index === 0 && this.hasSets ? this.say('deckHelp') : point,
      );
    const cards = this.cards(scene);
    if (!cards) return [scene, { ...plain, help }];
    if (this.isLoading)
      return [
        { ...scene, status: 'starting' },
        { ...plain, help, board: () => nothing },
      ];
    const parts: Cabinet<PairsState> = {
      ...plain,
      help,
      board: ({ table }) => [cardTable({ ...scene, time: cards.time }, table, cards), cards.spotlight],
      banner: (state) => {
        const levels = (state.options.levels?.length ?? 0) - state.finished.length - 1;
        return [
          plain.banner?.(state),
          levels > 0 ? html`<p class="hint">${this.say('levelsToGo', { levels })}</p>` : nothing,
        ];
      },
      result: (state) => {
        const result = plain.result?.(state);
        const summary = html`<p>${finalScore(scene, state)}</p>
          ${this.lastNote()}`;
        // The table of a large deck's levels would push the buttons out of sight.
        const details =
          state.finished.length < LEVELS.length
            ? result?.details
            : html`<details class="many-levels">
                <summary>${scene.say('results')}</summary>
                ${result?.details}
              </details>`;
        return { ...result, summary, details, buttons: [result?.buttons, this.reviewButton()] };
      },
    };
    return [scene, parts];
  }
}
