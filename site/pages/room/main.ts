import { arcade } from '#arcade';
import '../../../components/connect/pairs-room/define.js';
import '../../scripts/page/every-page.js';
import type { Room } from '../../../components/protocol/rooms.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { find } from '../../scripts/page/dom.js';
import { codeIn, hostUrl } from '../../scripts/rooms/addresses.js';
import { ownRooms, RoomRoutes } from '../../scripts/rooms/api.js';
import { say } from '../../scripts/rooms/say.js';

const code = codeIn(location.pathname);

async function offerHosting(room: Room): Promise<void> {
  const own = await ownRooms().catch(() => undefined);
  const isOwn = own?.rooms.some((each) => each.code === room.code);
  Object.assign(find('#host'), { href: hostUrl(room.code), hidden: !isOwn });
}

function offerAnotherCode(): void {
  find('#another-code').hidden = false;
  find('#main').classList.add('no-room');
}

function describe(room: Room): void {
  find('h1').textContent = room.title;
  document.title = say('pageTitle', { title: room.title });
  if (arcade.player) void offerHosting(room);
}

find('pairs-room').setAttribute('src', `/room/${encodeURIComponent(code)}`);
// The element says for itself what has gone wrong.
void new RoomRoutes(code)
  .room()
  .then(describe, ({ isTemporary }: ArcadeError) => isTemporary || offerAnotherCode());
