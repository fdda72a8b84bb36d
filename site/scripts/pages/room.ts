import { arcade } from '#arcade';
import '../../../components/connect/pairs-room/define.js';
import '../page/every-page.js';
import type { Room } from '../../../components/protocol/rooms.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find } from '../page/dom.js';
import { fetchPhrases } from '../page/fetch-phrases.js';
import { PREFIX } from '../page/say.js';
import { codeIn, hostUrl } from '../rooms/addresses.js';
import { ownRooms, RoomRoutes } from '../rooms/api.js';
import { say } from '../rooms/say.js';

const code = codeIn(location.pathname);

const open = (): void => find('pairs-room').setAttribute('src', `/room/${encodeURIComponent(code)}`);

async function offerHosting(room: Room): Promise<void> {
  const own = await ownRooms().catch(() => undefined);
  const isOwn = own?.rooms.some((each) => each.code === room.code);
  Object.assign(find('#host'), { href: hostUrl(room.code), hidden: !isOwn });
}

function offerAnotherCode(): void {
  find('#another-code').hidden = false;
  find('#main').classList.add('no-room');
}

async function describe(room: Room): Promise<void> {
  find('h1').textContent = room.title;
  document.title = say('pageTitle', { title: room.title });
  if (arcade.player) void offerHosting(room);
  await fetchPhrases(room.game);
}

if (!PREFIX) open();
// The element says for itself what has gone wrong.
void new RoomRoutes(code)
  .room()
  .then(describe, ({ isTemporary }: ArcadeError) => isTemporary || offerAnotherCode())
  .finally(open);
