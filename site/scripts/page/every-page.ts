import { arcade } from '#arcade';
import { ignoreStrayTaps } from '../../../components/elements/core/stray-taps.js';
import '../../../components/elements/pairs-navbar/define.js';
import { keepOffline } from '../offline/register.js';
import { tellIfRenamed } from '../players/rename-notice.js';
import { onSession, watchSession } from '../players/session.js';
import { sendSettingsInTurn } from '../players/settings.js';
import { offerGuestGames } from '../scores/guest-games.js';
import { showOffers } from '../scores/offers.js';
import { isSuccessor, outbox, sendGuestGamesAs } from '../scores/outbox.js';
import './language-switcher.js';

ignoreStrayTaps(document.body);
watchSession();
keepOffline();

if (arcade.player) {
  outbox.start();
  showOffers();
  tellIfRenamed();
}

onSession(({ player }, { hasChanged }) => {
  if (!arcade.player) return sendGuestGamesAs(isSuccessor(player?.id) ? player?.id : undefined);
  if (hasChanged) return;
  outbox.flush();
  showOffers();
  offerGuestGames();
  sendSettingsInTurn();
});
