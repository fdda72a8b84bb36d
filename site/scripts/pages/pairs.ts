import { arcade } from '#arcade';
import '../../../components/pairs-board/define.js';
import type { PairsBoard } from '../../../components/pairs-board/pairs-board.js';
import { find } from '../dom.js';
import { connectGame } from '../game-page.js';
import { leaderboardUrl, ScoreActions } from '../score-actions.js';

const board = find<PairsBoard>('pairs-board');
const actions = new ScoreActions({ onSaved: (receipt) => location.assign(leaderboardUrl(receipt.board)) });

board.player = arcade.player?.name;
connectGame(board, 'pairs', {
  onRound: ({ bests }) => (board.bests = bests),
  onOver(finished) {
    actions.offer(finished);
    // Loaded only now, to keep it out of the way of the first game.
    import('../after-game.js').then(
      ({ offerExtras }) => offerExtras(finished.recording),
      () => undefined,
    );
  },
});
