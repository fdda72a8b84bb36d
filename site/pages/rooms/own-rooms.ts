import { html, nothing, render } from 'lit';
import type { GameSummary } from '../../../components/rules/catalogue.js';
import type { OwnRooms, RoomSummary } from '../../../components/protocol/rooms.js';
import { find } from '../../scripts/page/dom.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { groupsOf, hostUrl } from '../../scripts/rooms/addresses.js';
import { say } from '../../scripts/rooms/say.js';

const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium' });

function item(room: RoomSummary, games: readonly GameSummary[]): unknown {
  const { code, title, members, createdAt, isClosed, isLocked } = room;
  const game = games.find((each) => each.game === room.game)?.title ?? room.game;
  return html`<li>
    <div>
      <a href=${hostUrl(code)}><bdi>${title}</bdi></a>
      ${isClosed || isLocked ? html`<span class="badge">${say(isClosed ? 'closed' : 'locked')}</span>` : nothing}
      <p class="hint">${say('facts', { game, count: members, date: dates.format(createdAt) })}</p>
    </div>
    <span class="code" dir="ltr" translate="no">${groupsOf(code).join(' ')}</span>
  </li>`;
}

export function showOwnRooms({ standing, rooms, limits }: OwnRooms, games: readonly GameSummary[]): void {
  find('#own').hidden = standing !== 'allowed' && !rooms.length;
  const list = html`<ul class="rows">
    ${rooms.map((room) => item(room, games))}
  </ul>`;
  render(
    html`${rooms.length ? list : html`<p>${say('noRooms')}</p>`}
      <p class="hint">${say('limits', limits)}</p>`,
    find('#own-rooms'),
  );
}
