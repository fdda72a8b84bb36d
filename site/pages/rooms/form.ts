import type { Deck } from '../../../components/rules/deck.js';
import type { DeckSummary } from '../../../components/protocol/decks.js';
import { ArcadeError } from '../../../components/client/request.js';
import { DECK_GAMES } from '../../scripts/decks/games.js';
import { sayShared } from '../../scripts/decks/say-shared.js';
import type { ListedGame } from '../../scripts/page/listed-games.js';
import { create, find } from '../../scripts/page/dom.js';
import { hostUrl } from '../../scripts/rooms/addresses.js';
import { makeRoom } from '../../scripts/rooms/api.js';
import { leaveFor } from '../../scripts/page/action.js';
import { FieldError, onSubmit } from '../../scripts/rooms/forms.js';
import { say } from '../../scripts/rooms/say.js';
import { chosenOptions, typedOptions } from './options.js';
import { PastedList } from './pasted-list.js';

/** The choice of cards that is not a stored deck's id. */
const PASTED = 'list';

/** The form that makes a room. It shows only what the chosen game needs. */
export class NewRoomForm {
  private readonly form = find<HTMLFormElement>('#new-room');
  private readonly title = find<HTMLInputElement>('#title');
  private readonly cards = find<HTMLSelectElement>('#cards');
  private readonly list = new PastedList();
  private readonly extraGames = new Set<string>();
  /** The deck maker sends a deck here, with its game. */
  private sent? = new URLSearchParams(location.search);

  constructor(games: readonly ListedGame[]) {
    for (const { game, title } of games.filter(({ isExtra }) => isExtra)) {
      this.extraGames.add(game);
      const radio = create('input', { type: 'radio', name: 'game', value: game });
      find('#games').append(create('label', {}, radio, create('span', {}, title)));
    }
    this.form.addEventListener('change', () => this.showFields());
    // Back can fill the form in again, with no event of its own.
    addEventListener('pageshow', () => this.showFields());
    onSubmit(this.form, () => this.make());
  }

  offerDecks(decks: readonly DeckSummary[]): void {
    const chosen = this.cards.value;
    const group = find('optgroup', this.cards);
    group.replaceChildren(...decks.map(({ id, title }) => new Option(title || sayShared('untitled'), id)));
    group.hidden = !decks.length;
    this.cards.value = chosen;
    if (this.cards.selectedIndex < 0) this.cards.value = '';

    const deck = decks.find(({ id }) => id === this.sent?.get('deck'));
    if (deck) {
      this.cards.value = deck.id;
      this.title.value ||= deck.title;
      this.games.value = this.sent?.get('game') ?? '';
      this.title.focus();
    }
    this.sent = undefined;
    this.showFields();
  }

  private get games(): RadioNodeList {
    return this.form.elements.namedItem('game') as RadioNodeList;
  }

  private get chosenCards(): string {
    return Object.hasOwn(DECK_GAMES, this.games.value) ? this.cards.value : '';
  }

  private showFields(): void {
    const kind = this.extraGames.has(this.games.value) ? 'extra' : this.games.value;
    for (const field of this.form.querySelectorAll<HTMLElement>('[data-for]'))
      field.hidden = !field.dataset.for?.split(' ').includes(kind);
    find('#pasting').hidden = this.chosenCards !== PASTED;
  }

  private async deck(): Promise<string | Deck | undefined> {
    return this.chosenCards === PASTED ? this.list.deck() : this.chosenCards || undefined;
  }

  private async make(): Promise<void> {
    const [title, game] = [this.title.value, this.games.value];
    if (!title.trim()) throw new FieldError(say('noTitle'), this.title);
    const deck = await this.deck();
    const options = this.extraGames.has(game) ? typedOptions() : await chosenOptions(game, deck);
    const generatesNames = find<HTMLInputElement>('#generatesNames').checked;
    const { code } = await makeRoom({ title, game, options, deck, generatesNames }).catch((error) => {
      const isOfTitle = error instanceof ArcadeError && error.code === 'invalid-title';
      throw isOfTitle ? new FieldError(error.message, this.title) : error;
    });
    await leaveFor(hostUrl(code));
  }
}
