import { connectGame } from '../game-page.js';
import { passOn } from '../../../scripts/scores/just-saved.js';
import { leaderboardUrl } from '../../../scripts/scores/leaderboard-url.js';

connectGame({
  asks: true,
  onSaved({ recording, outcome }, message, standing) {
    if (!message) return;
    passOn({ points: outcome.score, message, recording, standing });
    location.assign(leaderboardUrl(outcome.board));
  },
});
