import { store, storedRecord } from '../../../components/elements/core/storage.js';
import type { GameElement } from '../../../components/kit/index.js';
import type { Bests } from '../../../components/protocol/arcade.js';
import { ownKey } from '../../scripts/players/belongings.js';
import { onCheckIn } from '../../scripts/players/presence.js';

/** Keeps a game told of its player's bests on the boards, from the first paint on. Gives the way to tell it of more. */
export function followBests(game: GameElement): (news: Bests) => void {
  const know = (news: Bests): void => {
    game.bests = { ...storedRecord(ownKey('bests')), ...news } as Bests;
    store(ownKey('bests'), game.bests);
  };
  game.bests = storedRecord(ownKey('bests')) as Bests;
  // A game that has begun is measured against the bests from before it.
  onCheckIn(({ bests }, { hasChanged }) => hasChanged || game.state !== 'idle' || know(bests));
  return know;
}
