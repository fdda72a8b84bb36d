import { arcade } from '#arcade';

export const leaderboardUrl = (board: string): string =>
  arcade.url(`/leaderboard.php${board === 'pairs' ? '' : `?board=${board}`}`);
