import { html, nothing } from 'lit';
import type { ListedRoom, OwnRooms } from '../../../components/protocol/rooms.js';
import { brandButton } from '../../scripts/brands/brand-dialog.js';
import { Action } from '../../scripts/page/action.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { groupsOf, hostUrl } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import { say } from './say.js';

const GAMES = listedGames();
const dates = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium' });
const keeping = new Action();

async function keep({ code, title }: ListedRoom, reload: () => unknown): Promise<string> {
  const { expiresAt } = await new RoomRoutes(code).keep();
  await reload();
  return say('kept', { title, date: dates.format(expiresAt) });
}

function row(room: ListedRoom, reload: () => unknown): unknown {
  const {
    code,
    title,
    members,
    activities,
    createdAt,
    expiresAt,
    isTakenDown,
    hasLostDecks,
    isClosed,
    isLocked,
  } = room;
  const game =
    activities.length > 1
      ? say('activities', { count: activities.length })
      : (GAMES.find((each) => each.game === room.game)?.title ?? room.game);
  const badge = isTakenDown
    ? 'takenDown'
    : hasLostDecks
      ? 'lostDecks'
      : isClosed
        ? 'closed'
        : isLocked && 'locked';
  return html`<li>
    <div>
      <a href=${hostUrl(code)}><bdi>${title}</bdi></a>
      ${badge ? html`<span class="badge">${say(badge)}</span>` : nothing}
      <p class="hint">${say('facts', { game, count: members, date: dates.format(createdAt) })}</p>
      <p class="hint">${say('expires', { date: dates.format(expiresAt) })}</p>
    </div>
    <span class="code" dir="ltr" translate="no">${groupsOf(code).join(' ')}</span>
    <button
      aria-label=${say('keepOf', { title })}
      @click=${() => keeping.runWithNotice('room', () => keep(room, reload))}
    >
      ${say('keep')}
    </button>
    ${brandButton(room, (brand) => new RoomRoutes(code).change({ brand }), reload)}
  </li>`;
}

export function ownRoomList({ standing, rooms, limits }: OwnRooms, reload: () => unknown): unknown {
  if (standing !== 'allowed' && !rooms.length) return nothing;
  return html`<section class="stack" aria-labelledby="own-heading">
    <h2 id="own-heading">${say('yourRooms')}</h2>
    <ul class="rows" ?hidden=${!rooms.length}>
      ${rooms.map((room) => row(room, reload))}
    </ul>
    ${rooms.length ? nothing : html`<p>${say('noRooms')}</p>`}
    <p class="hint">${say('limits', limits)}</p>
  </section>`;
}
