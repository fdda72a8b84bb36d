import type { GameElement } from '../../../components/kit/index.js';
import type { Bests } from '../../../components/protocol/arcade.js';
import { playerStorage } from '../../scripts/players/player-storage.js';
import { onSession } from '../../scripts/players/session.js';

const NAME = 'bests';

const stored = (): Bests => playerStorage.record(NAME) as Bests;

/** Tells a game its player's bests from the first paint on. The arcade's latest word replaces what was stored. */
export function followBests(game: GameElement): void {
  game.bests = stored();
  onSession(({ bests }, { hasChanged }) => {
    if (hasChanged) return;
    playerStorage.set(NAME, bests);
    // A game that has begun is measured against the bests from before it.
    if (game.state === 'idle') game.bests = bests;
  });
}
