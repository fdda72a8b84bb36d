import { arcade } from '#arcade';
import type { Leader } from '../../../components/kit/index.js';
import type { LeaderboardQuery } from '../../../components/protocol/arcade.js';
import { submitted } from '../../scripts/scores/waiting-scores.js';

/** The head of a board, and the player's own row if it is further down. */
export async function leaders(query: LeaderboardQuery): Promise<Leader[]> {
  // The game that has just ended belongs on it.
  await submitted();
  const { rows, me } = await arcade.leaderboard(query);
  const all = me && !rows.some(({ rank }) => rank === me.rank) ? [...rows, me] : rows;
  return all.map(({ rank, name, score }) => ({ rank, name, score, isOwn: rank === me?.rank }));
}
