import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-icon/define.js';
import '../../../components/elements/pairs-leaderboard/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import '../page/every-page.js';
import { find } from '../page/dom.js';
import { showFault } from '../page/fault.js';
import { codeIn } from '../rooms/addresses.js';
import { RoomRoutes } from '../rooms/api.js';
import { connectDesk } from '../rooms/desk/desk.js';
import { connectDoor } from '../rooms/host/door.js';
import { LiveRoom } from '../rooms/host/live-room.js';
import { connectRaceControls } from '../rooms/host/race-controls.js';
import { connectStage } from '../rooms/host/stage.js';

function show(live: LiveRoom): void {
  connectStage(live);
  connectDoor(live);
  connectRaceControls(live);
  connectDesk(live);
  find('#loading').hidden = true;
  find('#stage').hidden = find('#desk').hidden = false;
  if (location.hash === '#desk') find('#desk').scrollIntoView();
}

if (arcade.player) {
  const routes = new RoomRoutes(codeIn(location.pathname));
  LiveRoom.open(routes, showFault).then(show, ({ message }: Error) => showFault(message));
}
