import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { rankingRow } from '../../../../components/connect/ranking.js';
import type { Leaderboard } from '../../../../components/protocol/arcade.js';
import type { Member } from '../../../../components/protocol/rooms.js';
import { emptyState, loadingState } from '../../../scripts/page/loading.js';
import { LANGUAGE } from '../../../scripts/page/say.js';
import { welcomeState } from '../../../scripts/rooms/parts.js';
import { gameCount, HostElement } from '../hosted-room.js';
import { andMore, avatar } from '../parts.js';
import { removeAllWithoutGameButton } from '../removal.js';
import { say } from '../say.js';
import { rankingTable } from './ranking-table.js';

const MOST_SHOWN = 200;

const sizeFor = (count: number): string => (count <= 10 ? 'large' : count <= 36 ? 'medium' : 'small');

/** The latest first, so that whoever has just joined sees their name. */
function memberChips(members: readonly Member[]): unknown {
  const shown = members.slice(-MOST_SHOWN).reverse();
  const chip = (member: Member): unknown => html`<li>${avatar(member)}<bdi>${member.name}</bdi></li>`;
  return html`<div class="scrolls" role="group" aria-labelledby="crowd-heading" tabindex="0">
    <ul class="crowd row ${sizeFor(members.length)}">
      ${repeat(shown, ({ id }) => id, chip)}
    </ul>
    ${andMore(members.length - shown.length)}
  </div>`;
}

/** Between races: who has joined, and the board. */
@customElement('room-lobby')
export class RoomLobby extends HostElement {
  @property({ attribute: false }) board?: Leaderboard;

  protected override render(): TemplateResult {
    const { members, setup } = this.hosted;
    // After Start afresh there are no games, though the board's last answer may still have rows.
    const ranked = gameCount(this.hosted) ? this.board?.rows : [];
    const rows = ranked?.map((row) => rankingRow(setup.board, row, '', LANGUAGE));
    const noRows = rows ? emptyState(say('noScores')) : loadingState();
    return html`<div class="panel">
        <h2 id="crowd-heading">${say('players', { count: members.length })}</h2>
        ${members.length ? memberChips(members) : welcomeState(say('waiting'))}
        ${removeAllWithoutGameButton(this.hosted, this)}
      </div>
      <div class="panel">
        <h2>${say('board')}</h2>
        ${rows?.length ? rankingTable(setup.board, say('board'), rows) : noRows}
      </div>`;
  }
}
