import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { templateContent } from 'lit/directives/template-content.js';
import '../../../components/elements/pairs-field/define.js';
import type { ArcadeError } from '../../../components/client/request.js';
import type { DeckSummary } from '../../../components/protocol/decks.js';
import '../../scripts/brands/brand-picker.js';
import type { BrandPicker } from '../../scripts/brands/brand-picker.js';
import { titleOf } from '../../scripts/decks/say-shared.js';
import { Action, FieldError, leaveFor } from '../../scripts/page/action.js';
import { type ListedGame, listedGames } from '../../scripts/page/listed-games.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { hostUrl } from '../../scripts/rooms/addresses.js';
import { makeRoom } from '../../scripts/rooms/api.js';
import { checkbox } from '../../scripts/rooms/parts.js';
import { sayOfRooms } from '../../scripts/rooms/say.js';
import { optionsField, readOptions } from './game-options.js';
import './pasted-list.js';
import type { PastedList } from './pasted-list.js';
import { say } from './say.js';

const GAMES = listedGames();
/** The deck maker sends a deck here, with its game. */
const SENT = new URLSearchParams(location.search);
/** The choice of cards that is not a stored deck's id. */
const PASTED = 'list';

/** The form that makes a room. It shows only what the chosen game needs. */
@customElement('new-room-form')
export class NewRoomForm extends PageElement {
  @property({ attribute: false }) decks: readonly DeckSummary[] = [];
  /** Each game's drawing, by its `data-game`. */
  @property({ attribute: false }) tiles: readonly HTMLTemplateElement[] = [];
  @state() private game = (GAMES.find(({ game }) => game === SENT.get('game')) ?? GAMES[0]) as ListedGame;
  @state() private cards = SENT.get('deck') ?? '';
  @query('[name=title]') private readonly titleField!: HTMLInputElement;
  @query('pasted-list') private readonly pastedList!: PastedList;
  @query('brand-picker') private readonly brandPicker!: BrandPicker;

  private readonly making = new Action(this);

  private get takesDeck(): boolean {
    return Boolean(this.game.takesDeck);
  }

  private readonly make = async (data: FormData): Promise<void> => {
    const { game } = this;
    const title = data.get('title') as string;
    if (!title.trim()) throw new FieldError(say('noTitle'), 'title');
    const cards = (this.takesDeck && (data.get('cards') as string)) || undefined;
    const deck = cards === PASTED ? await this.pastedList.deck() : cards;
    const options = readOptions(game, data);
    const room = {
      title,
      game: game.game,
      options,
      deck,
      brand: this.brandPicker.value,
      generatesNames: data.has('generatesNames'),
    };
    const { code } = await makeRoom(room).catch((error: ArcadeError) => {
      throw error.code === 'invalid-title' ? new FieldError(error.message, 'title') : error;
    });
    await leaveFor(hostUrl(code));
  };

  private gameTile(game: ListedGame): TemplateResult {
    const tile = this.tiles.find(({ dataset }) => dataset.game === game.game);
    return html`<label>
      <input
        type="radio"
        name="game"
        value=${game.game}
        .checked=${game === this.game}
        @change=${() => (this.game = game)}
      />
      <span>${tile ? templateContent(tile) : nothing}${game.title}</span>
    </label>`;
  }

  private cardsField(): TemplateResult {
    const option = (value: string, label: string): unknown =>
      html`<option value=${value} ?selected=${value === this.cards}>${label}</option>`;
    return html`<pairs-field ?hidden=${!this.takesDeck}>
      <label for="cards">${say('cards')}</label>
      <select
        id="cards"
        name="cards"
        @change=${({ target }: Event) => (this.cards = (target as HTMLSelectElement).value)}
      >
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

  protected override firstUpdated(): void {
    const sent = this.decks.find(({ id }) => id === this.cards);
    if (!sent) return;
    this.titleField.value = sent.title;
    this.brandPicker.value = sent.brandId ?? null;
    // Until its `<pairs-field>` has drawn, an input cannot take the focus.
    requestAnimationFrame(() => this.titleField.focus());
  }

  protected override render(): TemplateResult {
    return html`<form
      id="new-room"
      class="stack"
      novalidate
      @submit=${(event: SubmitEvent) => this.making.submit(event, this.make)}
    >
      <pairs-field>
        <label for="title">${sayOfRooms('titleLabel')}</label>
        <input id="title" name="title" dir="auto" autocomplete="off" placeholder=${say('titleExample')} />
      </pairs-field>
      <fieldset>
        <legend>${say('game')}</legend>
        <div class="tiles">${GAMES.map((game) => this.gameTile(game))}</div>
      </fieldset>
      <div class="row">
        ${this.cardsField()} ${keyed(this.game, optionsField(this.game, Object.fromEntries(SENT)))}
      </div>
      <pasted-list class="stack" ?hidden=${!this.takesDeck || this.cards !== PASTED}></pasted-list>
      ${checkbox('generatesNames', sayOfRooms('generateNames'), sayOfRooms('generateNamesHint'))}
      <brand-picker></brand-picker>
      <pairs-field class="form-error"></pairs-field>
      <button class="primary">${say('make')}</button>
    </form>`;
  }
}
