import { arcade } from '#arcade';
import '../../../components/pairs-board/define.js';
import type { PairsBoard } from '../../../components/pairs-board/pairs-board.js';
import { find } from '../dom.js';
import { loadExtras } from '../extras.js';
import { connectGame } from '../game-page.js';
import { leaderboardUrl, ScoreActions } from '../score-actions.js';

const board = find<PairsBoard>('pairs-board');
const actions = new ScoreActions({
  onSaved: (receipt, isOnShow) => isOnShow && location.assign(leaderboardUrl(receipt.board)),
});

board.player = arcade.player?.name;
connectGame(board, 'pairs', {
  onRound: ({ bests }) => (board.bests = bests),
  onOver(finished) {
    actions.offer(finished);
    loadExtras(finished.recording);
  },
});
