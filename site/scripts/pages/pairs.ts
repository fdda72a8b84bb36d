import '../../../components/games/pairs/define.js';
import type { PairsBoard } from '../../../components/games/pairs/pairs-board.js';
import { pairsRules } from '../../../components/rules/pairs/rules.js';
import { find } from '../page/dom.js';
import { loadExtras } from '../play/extras.js';
import { connectGame } from '../play/game-page.js';
import { passOn } from '../scores/just-saved.js';
import { leaderboardUrl } from '../scores/receipts.js';
import { ScoreActions } from '../scores/score-actions.js';

const board = find<PairsBoard>('pairs-board');
const actions = new ScoreActions({
  asks: true,
  onSaved({ recording, outcome }, message) {
    if (!message) return;
    passOn({ message: `${outcome.score} points. ${message}`, recording });
    location.assign(leaderboardUrl(outcome.board));
  },
});

connectGame(board, pairsRules, {
  onOver(finished) {
    actions.offer(finished);
    loadExtras(finished.recording);
  },
});
