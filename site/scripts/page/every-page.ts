import { ignoreStrayTaps } from '../../../components/elements/core/stray-taps.js';
import '../../../components/elements/pairs-navbar/define.js';
import { onCheckIn, watchPresence } from '../players/presence.js';
import { showOffers } from '../scores/offers.js';
import { submitAll } from '../scores/submit-waiting.js';
import './language-switcher.js';

function attendToScores(): void {
  void submitAll();
  showOffers();
}

ignoreStrayTaps(document.body);
watchPresence();
attendToScores();
onCheckIn((_, { hasChanged }) => hasChanged || attendToScores());
