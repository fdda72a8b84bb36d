import { Task } from '@lit/task';
import { html, type PropertyValues } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PairsTabEvent } from '../../../components/index.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { OptionChoice } from '../../../components/rules/game.js';
import { deckGame } from '../../scripts/decks/deck-game.js';
import { deckGames } from '../../scripts/decks/games.js';
import { emptyState, whenLoaded } from '../../scripts/page/loading.js';
import { choiceFields } from '../../scripts/play/choice-fields.js';
import { loadGame } from '../../scripts/play/load-game.js';
import { DraftElement } from './draft-element.js';
import { draftOfDeck } from './open.js';
import { READY_MADE, type ReadyMadeDeck } from './ready-made.js';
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

  private get choices(): readonly OptionChoice[] | undefined {
    return GAMES.find(({ game }) => game === this.draft.game)?.choices;
  }

  /** A game's options are fixed all together or not at all, so the other lists follow the one that changed. */
  private pick({ target }: Event): void {
    const { name, value } = target as HTMLSelectElement;
    const defaults = this.choices?.map((choice) => [choice.name, String(choice.values[0]?.value)] as const);
    // A game under way has the options that it began with.
    this.resets++;
    this.change({
      picked: value ? { ...Object.fromEntries(defaults ?? []), ...this.draft.picked, [name]: value } : {},
    });
  }

  private async open({ name, deck }: ReadyMadeDeck): Promise<void> {
    const { game, picked } = this.draft;
    const title = say(name);
    this.replace(await draftOfDeck({ title, deck, game, picked }), say('replaced', { name: title }));
    // The button has gone, and the game is in its place.
    await this.loaded.taskComplete.catch(() => undefined);
    await this.updateComplete;
    this.game?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A game under way was dealt from the deck as it was, so a new element takes its place.
    if (changed.has('made') && this.game && this.game.state !== 'idle') this.resets++;
  }

  protected override render(): unknown {
    const { deck, draft } = this;
    const { choices } = this;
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
        <div class="choices" ?hidden=${!deck || !choices} @change=${this.pick}>
          ${keyed(draft.game, choiceFields(choices, draft.picked, say('leftOpen')))}
        </div>
        <div id="no-preview" ?hidden=${Boolean(deck)}>
          ${emptyState(say('noPreview'))}
          <div class="buttons" role="group" aria-labelledby="ready-made">
            <p id="ready-made">${say('readyMade')}</p>
            ${READY_MADE.map((each) => html`<button @click=${() => this.open(each)}>${say(each.name)}</button>`)}
          </div>
        </div>
      </pairs-tabs>
    </section>`;
  }
}
