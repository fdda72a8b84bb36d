import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import { followAddress, goTo } from '../../scripts/page/address.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { PageElement } from '../../scripts/page/page-element.js';
import './moderation-list.js';
import { TakeDownDialog } from './take-down-dialog.js';
import { addressOf, LIST_NAMES, type ListName, LISTS, readView, type View } from './view.js';

const BOARDS = listedGames().flatMap(({ title, boards }) =>
  boards.map(({ id, label }) => ({ id, label: `${title}: ${label}` })),
);

const open = (list: ListName, of?: string): void => goTo(addressOf({ list, of }));

function findPlayer(event: SubmitEvent): void {
  event.preventDefault();
  open('player', (new FormData(event.target as HTMLFormElement).get('player') as string).trim());
}

/** The tabs, and the list that the address names. */
@customElement('moderation-page')
export class ModerationPage extends PageElement {
  @state() private view: View = { list: 'held' };
  /** Kept while another tab is open. */
  private board = BOARDS[0]?.id;
  @state() private waiting: Partial<Record<ListName, number>> = {};

  constructor() {
    super();
    followAddress(() => {
      const { list, of } = readView(location.search);
      if (list === 'board') this.board = of ?? this.board;
      this.view = { list, of: list === 'board' ? this.board : of };
    });
  }

  private onTab({ detail }: PairsTabEvent): void {
    open(detail.id as ListName, detail.id === 'board' ? this.board : undefined);
  }

  private boardChoice(): TemplateResult {
    return html`<label class="search">
      Board
      <select id="board" @change=${({ target }: Event) => open('board', (target as HTMLSelectElement).value)}>
        ${BOARDS.map(({ id, label }) => html`<option value=${id} .selected=${live(id === this.board)}>${label}</option>`)}
      </select>
    </label>`;
  }

  private playerSearch(): TemplateResult {
    return html`<form class="search" role="search" @submit=${findPlayer}>
      <label for="player">Nickname or #id</label>
      <input
        id="player"
        name="player"
        type="search"
        .value=${this.view.of ?? ''}
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        dir="auto"
      />
      <button>Find</button>
    </form>`;
  }

  protected override render(): TemplateResult {
    const { view, waiting } = this;
    const tabs = LIST_NAMES.map((id) => ({
      id,
      label: LISTS[id].label + (waiting[id] ? ` (${waiting[id]})` : ''),
    }));
    return html`<div class="heading">
        <h1>Moderate</h1>
        <button aria-haspopup="dialog" @click=${() => new TakeDownDialog().show()}>Decks and rooms</button>
      </div>
      <pairs-tabs
        id="lists"
        label="Lists"
        .tabs=${tabs}
        .selected=${live(view.list)}
        @pairs-tab=${this.onTab}
      >
        ${view.list === 'board' ? this.boardChoice() : nothing}
        ${view.list === 'player' ? this.playerSearch() : nothing}
        <p id="about" class="hint">${LISTS[view.list].about}</p>
        <moderation-list
          id="listing"
          role="region"
          aria-labelledby="about"
          tabindex="-1"
          .view=${view}
          .onWaiting=${(counts: typeof waiting) => (this.waiting = counts)}
        ></moderation-list>
      </pairs-tabs>`;
  }
}
