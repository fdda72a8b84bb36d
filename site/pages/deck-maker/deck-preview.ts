import { Task } from '@lit/task';
import { html, type PropertyValues } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PairsTabEvent } from '../../../components/index.js';
import type { GameElement } from '../../../components/kit/index.js';
import { deckGame } from '../../scripts/decks/deck-game.js';
import { deckGames } from '../../scripts/decks/games.js';
import { emptyState, whenLoaded } from '../../scripts/page/loading.js';
import { choiceFields } from '../../scripts/play/choice-fields.js';
import { loadGame } from '../../scripts/play/load-game.js';
import { DraftElement } from './draft-element.js';
import { say } from './say.js';

const GAMES = deckGames();
const TABS = GAMES.map(({ game, title }) => ({ id: game, label: title }));

/** The draft as a game that can be played. */
@customElement('deck-preview')
export class DeckPreview extends DraftElement {
  @query('.game') private readonly game?: GameElement;
  private resets = 0;

  private readonly loaded = new Task(this, {
    args: () => [this.draft.game],
    task: ([game]) => loadGame(game),
  });

  private pick({ target }: Event): void {
    const { name, value } = target as HTMLSelectElement;
    const picks = Object.entries({ ...this.draft.picked, [name]: value });
    // A game under way has the options that it began with.
    this.resets++;
    this.change({ picked: Object.fromEntries(picks.filter(([, each]) => each)) });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A game under way was dealt from the deck as it was, so a new element takes its place.
    if (changed.has('made') && this.game && this.game.state !== 'idle') this.resets++;
  }

  protected override render(): unknown {
    const { deck, draft } = this;
    const { choices } = GAMES.find(({ game }) => game === draft.game) ?? {};
    return html`<section class="preview" aria-labelledby="preview-heading">
      <h2 id="preview-heading" class="unseen">${say('preview')}</h2>
      <pairs-tabs
        variant="pills"
        label=${say('game')}
        .tabs=${TABS}
        .selected=${draft.game}
        @pairs-tab=${({ detail }: PairsTabEvent) => this.change({ game: detail.id, picked: {} })}
      >
        <div id="preview" ?hidden=${!deck}>
          ${whenLoaded(this.loaded, (loaded) => keyed(this.resets, deckGame(loaded, { ...draft, deck })))}
        </div>
        <div class="row choices" ?hidden=${!deck || !choices} @change=${this.pick}>
          ${keyed(draft.game, choiceFields(choices, draft.picked, say('leftOpen')))}
        </div>
        <div id="no-preview" ?hidden=${Boolean(deck)}>${emptyState(say('noPreview'))}</div>
      </pairs-tabs>
    </section>`;
  }
}
