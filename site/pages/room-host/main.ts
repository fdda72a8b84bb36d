import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-icon/define.js';
import '../../../components/elements/pairs-leaderboard/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import '../../scripts/page/every-page.js';
import { find } from '../../scripts/page/dom.js';
import { showFault } from '../../scripts/page/fault.js';
import { codeIn } from '../../scripts/rooms/addresses.js';
import { RoomRoutes } from '../../scripts/rooms/api.js';
import { connectDesk } from './desk/desk.js';
import { connectDoor } from './door.js';
import { LiveRoom } from './live-room.js';
import { connectRaceControls } from './race-controls.js';
import { connectStage } from './stage.js';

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
