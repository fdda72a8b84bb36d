// The strip under a room, for what only the arcade's own page can offer.
import { arcade } from '#arcade';
import type { Me } from '../../../server/protocol.js';
import type { Room } from '../../../server/protocol/rooms.js';
import { request } from '../arcade/request.js';
import { create, find } from '../page/dom.js';
import { hostUrl } from './addresses.js';
import { ownRooms, type RoomRoutes } from './api.js';
import { pressed } from './press.js';
import { say } from './say.js';

function offer(way: HTMLElement): void {
  find('#ways').append(way);
  find('#ways').hidden = false;
}

/** With no room to play in, this comes first. */
export function offerAnotherCode(): void {
  offer(create('a', { className: 'button primary', href: arcade.url('/rooms/') }, say('anotherCode')));
  find('#main').classList.add('no-room');
}

function closingButton(routes: RoomRoutes, isClosed: boolean): HTMLElement {
  const label = (): string => say(isClosed ? 'moderatorOpen' : 'moderatorClose');
  const button = create('button', { className: 'button' }, label());
  button.onclick = pressed(async () => {
    ({ isClosed } = await routes.change({ isClosed: !isClosed }));
    button.textContent = label();
  });
  return button;
}

/** The room's owner gets a link to their screen, and a moderator can close it. */
export async function offerPowers(routes: RoomRoutes, { code, isClosed }: Room): Promise<void> {
  const [own, me] = await Promise.all([ownRooms(), request<Me>('GET', '/api/me')]).catch(() => []);
  if (own?.rooms.some((room) => room.code === code))
    offer(create('a', { href: hostUrl(code) }, say('hostScreen')));
  else if (me?.isModerator) offer(closingButton(routes, isClosed));
}
