import { arcade } from '#arcade';
import { browser } from '../../../components/client/environment.js';
import { LiveBoard } from '../../../components/client/live-board.js';
import { REFRESH_MS, SharedBoard } from '../../../components/client/shared-board.js';
import type { Leaderboard, LeaderboardQuery } from '../../../components/protocol/arcade.js';
import { onDelivered } from '../../scripts/scores/outbox.js';

/** The arcade's boards, kept up to date. A player's own score shows at once, from this tab or another. */
export function createLiveBoard(changed: () => void): LiveBoard {
  const { online, player } = arcade;
  const options = { refreshMs: REFRESH_MS, changed };
  if (!online) return new LiveBoard(arcade, options);
  const shared = (query: LeaderboardQuery): Promise<Leaderboard> => online.sharedLeaderboard(query);
  if (!player) return new LiveBoard({ leaderboard: shared }, options);

  const source = new SharedBoard({ shared, own: (query) => arcade.leaderboard(query) }, player.name);
  const board = new LiveBoard(source, options);
  browser.onWake(() => source.forgetOwnRow());
  onDelivered(() => {
    source.forgetOwnRow();
    board.refresh();
  });
  return board;
}
