import { connectGame } from '../../play/game-page.js';
import { passOn } from '../../scores/just-saved.js';
import { leaderboardUrl } from '../../scores/receipts.js';

connectGame({
  asks: true,
  onSaved({ recording, outcome }, message, standing) {
    if (!message) return;
    passOn({ message: `${outcome.score} points. ${message}`, recording, standing });
    location.assign(leaderboardUrl(outcome.board));
  },
});
