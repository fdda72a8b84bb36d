import type { GameElement } from '../../../components/kit/index.js';
import type { Bests } from '../../../components/protocol/arcade.js';
import { playerStorage } from '../../scripts/players/player-storage.js';
import { onSession } from '../../scripts/players/session.js';
import { heldScores } from '../../scripts/scores/held-scores.js';
import { outbox } from '../../scripts/scores/outbox.js';

const NAME = 'bests';

/** Tells a game its player's bests and held scores from the first paint on. The arcade's bests replace those stored. */
export function followBests(game: GameElement): void {
  const show = (bests: Bests): unknown => Object.assign(game, { bests, heldScores: heldScores(bests) });
  show(playerStorage.record(NAME) as Bests);
  outbox.subscribe(() => show(game.bests));
  onSession(({ bests }, { hasChanged }) => {
    if (hasChanged) return;
    playerStorage.set(NAME, bests);
    // A game that has begun is measured against the bests from before it.
    if (game.state === 'idle') show(bests);
  });
}
