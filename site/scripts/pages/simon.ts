import { arcade } from '#arcade';
import '../../../components/simon-game/define.js';
import type { SimonGame } from '../../../components/simon-game/simon-game.js';
import { find } from '../dom.js';
import { connectGame } from '../game-page.js';
import { ScoreActions } from '../score-actions.js';
import { SharedBoard } from '../simon/shared-board.js';

const { online, player } = arcade;
const game = find<SimonGame>('simon-game');
// The game-over dialog is easily closed, so the score does not wait to be asked for.
const actions = new ScoreActions({ automatic: true });
const sharedBoard = new SharedBoard();

game.player = player?.name;
game.addEventListener('pairs-simon-scores', () => void sharedBoard.load());
if (online) {
  game.feedback = true;
  game.addEventListener('pairs-simon-feedback', (event) =>
    event.respondWith(online.sendFeedback(event.detail.message)),
  );
}
connectGame(game, 'simon', { onOver: (finished) => actions.offer(finished) });
