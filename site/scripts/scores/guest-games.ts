// A guest's games go to the profile that the guest registers. Whoever logs in may be somebody else, and is asked.
import { arcade } from '#arcade';
import { GUEST } from '../../../components/rules/profile.js';
import { clearNotice, showQuestion } from '../page/notice.js';
import { playerStorage } from '../players/player-storage.js';
import { outbox, outboxOf, submitWithNotice } from './outbox.js';
import { say } from './say.js';

/** The rounds that the player has said are not theirs. They go on waiting for the guest. */
const DISOWNED = 'disowned-rounds';

export function offerGuestGames(): void {
  const guest = outboxOf(GUEST);
  const waiting = guest.games();
  const disowned = playerStorage.list(DISOWNED, (raw) => typeof raw === 'string');
  const games = waiting.filter(({ round }) => !disowned.includes(round));

  function claim(): void {
    // Another tab may have answered meanwhile.
    for (const game of guest.games().filter(({ round }) => games.some((asked) => asked.round === round))) {
      submitWithNotice(game);
      if (outbox.isStored(game.round)) guest.discard(game.round);
    }
  }

  function disown(): void {
    playerStorage.set(
      DISOWNED,
      waiting.map(({ round }) => round),
    );
  }

  if (!games.length) return clearNotice('guest-games');
  if (arcade.player?.isNew) return claim();
  const values = { count: games.length, name: arcade.player?.name ?? '' };
  const answers = [
    { label: say('mine'), run: claim },
    { label: say('notMine'), run: disown },
  ];
  showQuestion('guest-games', say('whose', values), ...answers);
}
