import { html, type PropertyValues } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PairsTabEvent } from '../../../components/index.js';
import type { GameElement } from '../../../components/kit/index.js';
import { deckGame } from '../../scripts/decks/deck-game.js';
import { readGame } from '../../scripts/decks/games.js';
import { emptyState } from '../../scripts/page/loading.js';
import { DraftElement } from './draft-element.js';
import { say } from './say.js';

const TABS = [
  { id: 'pairs', label: say('pairs') },
  { id: 'match-up', label: say('matchUp') },
];

/** The draft as a game that can be played. */
@customElement('deck-preview')
export class DeckPreview extends DraftElement {
  @query('.game') private readonly game?: GameElement;
  private resets = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A game under way was dealt from the deck as it was, so a new element takes its place.
    if (changed.has('made') && this.game?.state !== 'idle') this.resets++;
  }

  protected override render(): unknown {
    const { deck, draft } = this;
    return html`<section class="preview" aria-labelledby="preview-heading">
      <h2 id="preview-heading" class="unseen">${say('preview')}</h2>
      <pairs-tabs
        variant="pills"
        label=${say('game')}
        .tabs=${TABS}
        .selected=${draft.game}
        @pairs-tab=${({ detail }: PairsTabEvent) => this.change({ game: readGame(detail.id) })}
      >
        <div id="preview" ?hidden=${!deck}>${keyed(this.resets, deckGame({ ...draft, deck }))}</div>
        <div id="no-preview" ?hidden=${Boolean(deck)}>${emptyState(say('noPreview'))}</div>
      </pairs-tabs>
    </section>`;
  }
}
