import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../scripts/page/every-page.js';
import type { MakerPermission } from '../../../components/protocol/decks.js';
import { explain } from '../../scripts/decks/explain.js';
import { ownDecks } from '../../scripts/decks/stored-decks.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { find } from '../../scripts/page/dom.js';
import { LatestRequest } from '../../scripts/page/latest-request.js';
import { ownRooms } from '../../scripts/rooms/api.js';
import './join-form.js';
import { NewRoomForm } from './form.js';
import { showOwnRooms } from './own-rooms.js';

function showStanding(standing: MakerPermission | 'failed'): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-standing]'))
    part.hidden = part.dataset.standing !== standing;
}

function start(): void {
  const games = listedGames();
  const form = new NewRoomForm(games);
  const failure = find('[data-standing=failed]');
  const asking = new LatestRequest();
  let hasLoaded = false;

  async function refresh(): Promise<void> {
    try {
      const answers = await asking.answer(Promise.all([ownRooms(), arcade.player && ownDecks()]));
      if (!answers) return;
      const [own, stored] = answers;
      hasLoaded = true;
      showStanding(own.standing);
      showOwnRooms(own, games);
      form.offerDecks(stored?.decks ?? []);
    } catch (error) {
      // A form that is half filled in stays.
      if (hasLoaded) return;
      showStanding('failed');
      find('[role=alert]', failure).textContent = explain(error);
    }
  }

  find('button', failure).addEventListener('click', () => void refresh());
  // Back from a room, from adding a password, or from the deck maker in another tab.
  document.addEventListener('visibilitychange', () => void (document.hidden || refresh()));
  void refresh();
}

if (arcade.online) start();
