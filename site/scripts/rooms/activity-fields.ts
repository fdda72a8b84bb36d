import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { templateContent } from 'lit/directives/template-content.js';
import type { ArcadeError } from '../../../components/client/request.js';
import '../../../components/elements/pairs-field/define.js';
import type { NewActivity } from '../../../components/protocol/activities.js';
import type { DeckSummary } from '../../../components/protocol/decks.js';
import { type Deck, facesOf } from '../../../components/rules/deck.js';
import { entriesDealt, fitOptions, wantedFrom } from '../../../components/rules/options.js';
import { quoted } from '../decks/remark.js';
import { titleOf } from '../decks/say-shared.js';
import { storedDeck } from '../decks/stored-decks.js';
import { FieldError } from '../page/action.js';
import { type ListedGame, listedGames } from '../page/listed-games.js';
import { PageElement } from '../page/page-element.js';
import { loadGame } from '../play/load-game.js';
import type { Picked } from '../play/preset.js';
import { dueField, readDue } from './due-date.js';
import { optionsField, readOptions } from './game-options.js';
import './pasted-list.js';
import type { ListDraft, PastedList } from './pasted-list.js';
import { sayOfActivities as say } from './say.js';

const GAMES = listedGames();
/** The choice of cards that is not a stored deck's id. */
export const PASTED = 'list';

/** What the fields hold, as JSON. */
export interface ActivityDraft {
  readonly game?: string | null;
  readonly cards?: string | null;
  readonly picked?: Picked;
  readonly dueAt?: number | null;
  readonly list?: ListDraft;
}

/** For a form with a field `title`. */
export function blameTitle(error: ArcadeError): never {
  throw error.code === 'invalid-title' ? new FieldError(error.message, 'title') : error;
}

const firstWords = (deck: Deck): string =>
  quoted(
    deck
      .slice(0, 3)
      .map((entry) => facesOf(entry)[0]?.text)
      .join(', '),
  );

/** Empty if one game deals the whole deck. */
async function describePart(game: ListedGame, picked: Picked, cards: string | Deck): Promise<string> {
  const [{ rules }, deck] = await Promise.all([
    loadGame(game.game),
    typeof cards === 'string' ? storedDeck(cards).then((stored) => stored.deck) : cards,
  ]);
  const { options, problem } = fitOptions(rules, wantedFrom(rules, new Map(Object.entries(picked))), deck);
  const [count, total] = [problem ? deck.length : entriesDealt(rules, options, deck), deck.length];
  return count < total ? say('partOfDeck', { count, total }) : '';
}

/** What is played in an activity, and by when: the fields of a new room, and of each activity that is added to it. */
@customElement('activity-fields')
export class ActivityFields extends PageElement {
  @property({ attribute: false }) decks: readonly DeckSummary[] = [];
  /** Only its first value is read. */
  @property({ attribute: false }) initial: ActivityDraft = {};
  @state() private game = GAMES[0] as ListedGame;
  @state() private cards = '';
  @state() private picked: Picked = {};
  @state() private pastedDeck?: Deck;
  @query('pasted-list') private readonly pastedList!: PastedList;

  private readonly partNote = new Task(this, {
    args: () => [this.game, this.picked, this.cards === PASTED ? this.pastedDeck : this.cards] as const,
    // Should the game not load, the note is all that is lost.
    task: async ([game, picked, cards]) =>
      cards && game.takesDeck && game.hasElement ? describePart(game, picked, cards).catch(() => '') : '',
  });

  get draft(): ActivityDraft {
    const { game, cards, picked, pastedList } = this;
    const dueAt = this.querySelector('#due:valid') && readDue(this);
    return { game: game.game, cards, picked, dueAt, list: pastedList.draft };
  }

  /** Its title is that of its cards. Rejects with a `FieldError`. */
  async read(): Promise<NewActivity> {
    const { game } = this;
    const cards = (game.takesDeck && this.cards) || undefined;
    const deck = cards === PASTED ? await this.pastedList.deck() : cards;
    const options = readOptions(game, new FormData(this.closest('form') as HTMLFormElement));
    const title =
      typeof deck === 'object' ? firstWords(deck) : this.decks.find(({ id }) => id === deck)?.title;
    return { title, game: game.game, options, deck, dueAt: readDue(this) };
  }

  private gameTile(game: ListedGame): TemplateResult {
    const tile = document.querySelector<HTMLTemplateElement>(`template[data-game="${game.game}"]`);
    return html`<label>
      <input
        type="radio"
        name="game"
        value=${game.game}
        .checked=${game === this.game}
        @change=${() => Object.assign(this, { game, picked: {} })}
      />
      <span>${tile ? templateContent(tile) : nothing}${game.title}</span>
    </label>`;
  }

  private cardsField(): TemplateResult {
    const option = (value: string, label: string): unknown =>
      html`<option value=${value} ?selected=${value === this.cards}>${label}</option>`;
    return html`<pairs-field ?hidden=${!this.game.takesDeck}>
      <label for="cards">${say('cards')}</label>
      <select id="cards" name="cards">
        ${option('', say('ownCards'))} ${option(PASTED, say('pasteList'))}
        <optgroup label=${say('storedDecks')} ?hidden=${!this.decks.length}>
          ${repeat(
            this.decks,
            ({ id }) => id,
            (deck) => option(deck.id, titleOf(deck)),
          )}
        </optgroup>
      </select>
    </pairs-field>`;
  }

  private onChoice({ target }: Event): void {
    const { name, value } = target as HTMLSelectElement;
    if (name === 'cards') this.cards = value;
    else this.picked = { ...this.picked, [name]: value };
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) {
      const { game, cards, picked = {} } = this.initial;
      this.game = GAMES.find((each) => each.game === game) ?? this.game;
      this.cards = cards ?? '';
      this.picked = picked;
    }
    // The deck may have been deleted in another tab.
    if (this.cards !== PASTED && !this.decks.some(({ id }) => id === this.cards)) this.cards = '';
  }

  protected override render(): TemplateResult {
    const { game, initial } = this;
    return html`<fieldset>
        <legend>${say('game')}</legend>
        <div class="tiles">${GAMES.map((each) => this.gameTile(each))}</div>
      </fieldset>
      <div class="row" @change=${this.onChoice}>
        ${this.cardsField()} ${keyed(game, optionsField(game, this.picked))}
      </div>
      <pasted-list
        class="stack"
        ?hidden=${!game.takesDeck || this.cards !== PASTED}
        .initial=${initial.list}
        .onRead=${(deck?: Deck) => (this.pastedDeck = deck)}
      ></pasted-list>
      <p id="part-of-deck" role="status" .textContent=${this.partNote.value ?? ''}></p>
      <div class="row">${dueField(initial.dueAt)}</div>`;
  }
}
