import { arcade } from '#arcade';
import '../../../components/connect/pairs-room/define.js';
import '../page/every-page.js';
import type { PairsRoom } from '../../../components/index.js';
import type { Room } from '../../../server/protocol/rooms.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find } from '../page/dom.js';
import { LANGUAGE, PREFIX } from '../page/say.js';
import { codeIn } from '../rooms/addresses.js';
import { RoomRoutes } from '../rooms/api.js';
import { say } from '../rooms/say.js';
import { offerAnotherCode, offerPowers } from '../rooms/ways.js';

const code = codeIn(location.pathname);
const routes = new RoomRoutes(code);

const open = (): void => void (find<PairsRoom>('pairs-room').src = `/room/${encodeURIComponent(code)}`);

/** One page serves every game, so it comes with none of their phrases. Without them, a game is in English. */
async function fetchPhrases({ game }: Room): Promise<void> {
  const file = `/elements/locales/${LANGUAGE}/${game}.js`;
  await import(file).catch(() => undefined);
}

async function describe(room: Room): Promise<void> {
  find('h1').textContent = room.title;
  document.title = say('pageTitle', { title: room.title });
  if (arcade.player) void offerPowers(routes, room);
  if (PREFIX) await fetchPhrases(room);
}

if (!PREFIX) open();
// The element says for itself what has gone wrong.
void routes
  .room()
  .then(describe, ({ isTemporary }: ArcadeError) => isTemporary || offerAnotherCode())
  .finally(open);
