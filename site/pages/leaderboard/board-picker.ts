import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { followAddress } from '../../scripts/page/address.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { choose, GAMES, readChoice } from './choice.js';
import { say } from './say.js';

interface Option {
  readonly id: string;
  readonly label: string;
}

const select = (name: string, label: string, options: readonly Option[], chosen: string): TemplateResult =>
  html`<label>
    ${label}
    <select id=${name} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${options.map(({ id, label }) => html`<option value=${id} .selected=${live(id === chosen)}>${label}</option>`)}
    </select>
  </label>`;

/** The choice of a game, and of which of its boards to rank by. */
@customElement('board-picker')
export class BoardPicker extends PageElement {
  constructor() {
    super();
    followAddress(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const { game, board } = readChoice();
    const games = GAMES.map((each) => ({ id: each.game, label: each.title }));
    return html`${select('game', say('game'), games, game.game)}
    ${game.boards.length > 1 ? select('board', say('rankBy'), game.boards, board.id) : nothing}`;
  }
}
