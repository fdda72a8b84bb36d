// The tabs under the stage, where the owner looks after the room.
import type { PairsTabs } from '../../../../components/index.js';
import { listedGames } from '../../../scripts/page/listed-games.js';
import { find } from '../../../scripts/page/dom.js';
import type { LiveRoom } from '../live-room.js';
import { say } from '../say.js';
import { connectGames } from './games.js';
import { connectMissed } from './missed.js';
import { connectPlayers } from './players.js';
import { connectSettings } from './settings.js';
import { connectSharing } from './share.js';

export function connectDesk(live: LiveRoom): void {
  const tabs = find<PairsTabs>('#desk pairs-tabs');
  if (!live.room.deck) tabs.tabs = tabs.tabs?.filter(({ id }) => id !== 'missed');
  // A reload keeps the tab, and a replay's link comes back to the games.
  const kept = (history.state as { tab?: string } | null)?.tab;
  tabs.selected = kept ?? (document.referrer.includes('/watch/') ? 'games' : undefined);
  tabs.addEventListener('pairs-tab', ({ detail }) => history.replaceState({ tab: detail.id }, ''));
  find<HTMLAnchorElement>('#csv').href = live.routes.csvAddress;

  const held = find('#held');
  live.watch(
    ({ hosting }) => hosting.held.length,
    (count) => Object.assign(held, { hidden: !count, textContent: say('heldCount', { count }) }),
  );
  held.onclick = () => (tabs.selected = 'games');

  // The arcade has no element for somebody else's game.
  const isOurs = listedGames().some(({ game, isExtra }) => game === live.room.game && !isExtra);
  connectPlayers(live);
  connectGames(live, isOurs);
  if (live.room.deck) connectMissed(live, live.room.deck);
  connectSharing(live.room, isOurs);
  connectSettings(live);
}
