import { arcade } from '#arcade';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-leaderboard/define.js';
import type { PairsPageEvent } from '../../../components/elements/pairs-leaderboard/pairs-leaderboard.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import type { PairsSortEvent } from '../../../components/elements/score-table/score-table.js';
import type { Leaderboard } from '../../../components/protocol/arcade.js';
import { followAddress } from '../../scripts/page/address.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { type Choice, choose, PERIODS, readChoice } from './choice.js';
import './just-saved.js';
import { createLiveBoard } from './live-board.js';
import { describeEnd, hasEnded } from './period-note.js';
import { reportButton } from './report-dialog.js';
import { say } from './say.js';
import { tableColumns, tableRow } from './table.js';

const PAGE_SIZE = 20;
const TABS = PERIODS.map((id) => ({ id, label: say(id) }));
/** With no server, a board has only the player's own games. */
const WORDING = arcade.online ? undefined : { standing: say('ownGames'), total: say('ownGames') };

interface Shown {
  readonly page: Leaderboard;
  readonly choice: Choice;
  readonly cursors: readonly string[];
}

/** The board that the address names, kept up to date, under the tabs of its periods. */
@customElement('period-board')
export class PeriodBoard extends PageElement {
  @state() private choice = readChoice();
  /** The latest page to arrive, and what it is a page of. */
  private shown?: Shown;
  private wantsTop = false;
  @query('pairs-leaderboard') private readonly table!: HTMLElement;
  private readonly board = createLiveBoard(() => this.onChange());

  constructor() {
    super();
    followAddress(() => this.open(readChoice()));
    this.board.start();
  }

  private open(choice: Choice): void {
    // Sorted by another column, it is still the same table, and keeps its rows meanwhile.
    if (choice.game !== this.choice.game || choice.period !== this.choice.period) this.shown = undefined;
    this.choice = choice;
    this.board.open(
      { board: choice.board.id, period: choice.period, limit: PAGE_SIZE },
      (history.state as { cursors?: string[] } | null)?.cursors,
    );
  }

  private onChange(): void {
    const { page, cursors, isLoading } = this.board;
    // Back and a reload then find the same page of the board.
    if (isLoading) history.replaceState({ ...history.state, cursors }, '');
    else if (page) this.shown = { page, cursors, choice: this.choice };
    this.requestUpdate();
  }

  private onTab({ detail }: PairsTabEvent): void {
    const { game, board } = this.choice;
    // A level has no days or weeks, so these are its game's.
    choose(board.isLevel ? game.game : board.id, detail.id);
  }

  private onPage({ detail }: PairsPageEvent): void {
    this.wantsTop = true;
    this.board.turn(detail.direction);
  }

  /** The buttons are at the foot of the table, and a new page is read from its top. */
  protected override updated(): void {
    if (!this.wantsTop || this.board.isLoading) return;
    this.wantsTop = false;
    if (this.table.getBoundingClientRect().top < 0) this.table.scrollIntoView();
  }

  private invitation(): TemplateResult {
    const { game, period } = this.choice;
    const label = say(hasEnded(period) ? 'playNow' : 'beFirst');
    return html`<div slot="empty" class="empty">
      <emoji-face code="v1-blue-sleepy-gasp"></emoji-face>
      <p>${say(`empty-${period}`)}</p>
      ${game.address && html`<a class="button primary" href=${arcade.url(game.address)}>${label}</a>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { choice, shown, board } = this;
    const { period } = choice;
    const page = shown?.page;
    return html`<just-saved id="just-saved" class="box" .rank=${page?.me?.rank}></just-saved>
      <pairs-tabs
        id="period"
        variant="pills"
        label=${say('period')}
        .tabs=${TABS}
        .selected=${live(period)}
        @pairs-tab=${this.onTab}
      >
        <p id="period-note" class="hint" ?hidden=${period === 'all'}>
          ${page?.endsAt ? describeEnd(period, page.endsAt) : ''}
        </p>
        <pairs-leaderboard
          row-key="id"
          class=${page?.rows.length === 0 ? 'is-empty' : nothing}
          .wording=${WORDING}
          .columns=${guard([choice.game, period], () => tableColumns(choice))}
          .rows=${shown?.page.rows.map((row) => tableRow(shown.choice, row)) ?? []}
          .mine=${shown?.page.me && tableRow(shown.choice, shown.page.me)}
          .total=${page?.total}
          .sortedBy=${live(choice.board.id)}
          .hasPrevious=${Boolean(shown?.cursors.length)}
          .hasNext=${Boolean(page?.next)}
          .loading=${board.isLoading && shown?.choice !== choice}
          .error=${board.error && say('failed', { reason: board.error.message })}
          @pairs-page=${this.onPage}
          @pairs-sort=${({ detail }: PairsSortEvent) => choose(detail.key)}
          >${this.invitation()}</pairs-leaderboard
        >
      </pairs-tabs>
      ${shown && reportButton(shown.page, shown.choice.board)}`;
  }
}
