import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../page/every-page.js';
import type { MakerPermission } from '../../../components/protocol/decks.js';
import { explain } from '../decks/explain.js';
import { ownDecks } from '../decks/stored-decks.js';
import { listedGames } from '../leaderboard/listed-games.js';
import { find } from '../page/dom.js';
import { LatestRequest } from '../page/latest-request.js';
import { ownRooms } from '../rooms/api.js';
import { connectJoining } from '../rooms/join.js';
import { NewRoomForm } from '../rooms/make/form.js';
import { showOwnRooms } from '../rooms/own-rooms.js';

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

  connectJoining();
  find('button', failure).addEventListener('click', () => void refresh());
  // Back from a room, from adding a password, or from the deck maker in another tab.
  document.addEventListener('visibilitychange', () => void (document.hidden || refresh()));
  void refresh();
}

if (arcade.online) start();
