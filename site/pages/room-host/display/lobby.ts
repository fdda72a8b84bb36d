import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { LiveBoard } from '../../../../components/client/live-board.js';
import { rankingRow } from '../../../../components/connect/ranking.js';
import type { Member } from '../../../../components/protocol/rooms.js';
import { emptyState, loadingState } from '../../../scripts/page/loading.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { welcomeState } from '../../../scripts/rooms/parts.js';
import { HostElement, type HostedRoom } from '../hosted-room.js';
import { andMore, avatar } from '../parts.js';
import { removeAllWithoutGameButton } from '../removal.js';
import { say } from '../say.js';
import { rankingTable } from './ranking-table.js';

const BOARD = { rows: 50, refreshMs: 1000 };

const sizeFor = (count: number): string => (count <= 10 ? 'large' : count <= 36 ? 'medium' : 'small');

/** The latest first, so that whoever has just joined sees their name. */
function memberChips({ members, room }: HostedRoom): unknown {
  const shown = [...members].reverse();
  const chip = (member: Member): unknown => html`<li>${avatar(member)}<bdi>${member.name}</bdi></li>`;
  return html`<div class="scrolls" role="group" aria-labelledby="crowd-heading" tabindex="0">
    <ul class="crowd row ${sizeFor(members.length)}">
      ${repeat(shown, ({ id }) => id, chip)}
    </ul>
    ${andMore(room.members - shown.length)}
  </div>`;
}

/** Between races: who has joined, and the chosen activity's board. */
@customElement('room-lobby')
export class RoomLobby extends HostElement {
  /** A board that is hidden from members is not on the projector either, until its owner asks. */
  @state() private isRevealed = false;

  private readonly board = new LiveBoard(
    { leaderboard: (query) => this.hosted.routes.leaderboard(this.hosted.activity.id, query) },
    { refreshMs: BOARD.refreshMs, changed: () => this.requestUpdate() },
  );

  private get isHidden(): boolean {
    return this.hosted.room.hidesLeaderboard && !this.isRevealed;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.board.stop();
  }

  private reveal(): void {
    this.isRevealed = true;
    this.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { room, activity, revision, counts } = this.hosted;
    if (!room.hidesLeaderboard) this.isRevealed = false;
    const before = changed.has('hosted') ? changed.get('hosted') : this.hosted;
    const isShown = this.isConnected && activity.hasScore && !this.isHidden;
    this.board[isShown ? 'start' : 'stop']();
    // A query that names no board gets the activity's own.
    if (before?.activity.id !== activity.id) this.board.open({ board: '', limit: BOARD.rows });
    else if (before.revision !== revision) this.board.refresh();
    this.classList.toggle('unplayed', !isShown || !counts.games);
  }

  private ranking(): unknown {
    const { activity, counts } = this.hosted;
    const { board } = activity;
    if (!activity.hasScore || !board) return emptyState(say('marksOnly'));
    if (this.isHidden)
      return emptyState(say('boardHidden'), html`<button @click=${this.reveal}>${say('showBoard')}</button>`);
    // After Start afresh there are no games, though the board's last answer may still have rows.
    const ranked = counts.games ? !this.board.isLoading && this.board.page?.rows : [];
    if (!ranked) return loadingState();
    const rows = ranked.map((row) => rankingRow(board, row, '', LANGUAGE));
    return rows.length ? rankingTable(board, say('board'), rows) : emptyState(say('noScores'));
  }

  protected override render(): TemplateResult {
    const { hosted } = this;
    return html`<div class="panel">
        <h2 id="crowd-heading">${say('players', { count: hosted.room.members })}</h2>
        ${hosted.room.members ? memberChips(hosted) : welcomeState(say('waiting'))}
        ${removeAllWithoutGameButton(hosted, this)}
      </div>
      <div class="panel">
        <h2>${say('board')}</h2>
        ${this.ranking()}
      </div>`;
  }
}
