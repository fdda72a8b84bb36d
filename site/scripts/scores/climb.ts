import { arcade } from '#arcade';
import { store, storedRecord } from '../../../components/elements/core/storage.js';
import type { Receipt } from '../../../components/protocol/arcade.js';
import { ownKey } from '../players/belongings.js';

/** How many places a game has lifted its player since their last one in this browser. Asked again, it says the same. */
export function placesClimbed({ id, board, rank }: Receipt): number {
  // With no server, a rank is one game's and not the player's.
  if (!arcade.online || !rank) return 0;
  const key = ownKey(`rank:${board}`);
  const last = storedRecord(key);
  if (last.id === id) return Number(last.climbed);
  const climbed = (Number(last.rank) || rank) - rank;
  store(key, { id, rank, climbed });
  return climbed;
}
