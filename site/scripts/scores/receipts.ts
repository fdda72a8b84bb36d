// What a player is told of a saved game.
import { arcade } from '#arcade';
import { formatScore, sortKey } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import type { Bests, Receipt } from '../../../server/protocol.js';

export const NOTHING_TO_RANK = 'A game with no points does not go on the leaderboard.';

export const leaderboardUrl = (board: string): string =>
  arcade.url(`/leaderboard.php${board === 'pairs' ? '' : `?board=${board}`}`);

/** With no server, a board has only the player's own games. */
export const describeRank = ({ rank }: Receipt): string =>
  arcade.online ? `You are ranked ${rank}.` : `It is number ${rank} among your games.`;

/** `bests` are the player's from before the game. */
export function describeReceipt(receipt: Receipt, boards: readonly Board[], bests: Bests): string {
  const board = boards.find(({ id }) => id === receipt.board);
  const best = bests[receipt.board];
  if (!receipt.rank || !board) return NOTHING_TO_RANK;
  const isBest = best === undefined || sortKey(board, receipt.score) < sortKey(board, best);
  return `Saved. ${isBest ? '' : `Your best is still ${formatScore(board, best)}. `}${describeRank(receipt)}`;
}
