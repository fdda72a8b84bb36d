import { arcade } from '#arcade';
import '../../../components/games/simon/define.js';
import type { SimonGame } from '../../../components/games/simon/simon-game.js';
import { simonRules } from '../../../components/rules/simon/rules.js';
import { find } from '../page/dom.js';
import { connectGame } from '../play/game-page.js';
import { ScoreActions } from '../scores/score-actions.js';
import { SharedBoard } from '../games/simon/shared-board.js';

const { online } = arcade;
const game = find<SimonGame>('simon-game');
const actions = new ScoreActions();
const sharedBoard = new SharedBoard();

game.addEventListener('pairs-simon-scores', () => void sharedBoard.load());
if (online) {
  game.feedback = true;
  game.addEventListener('pairs-simon-feedback', (event) =>
    event.respondWith(online.sendFeedback(event.detail.message)),
  );
}
connectGame(game, simonRules, { onOver: (finished) => actions.offer(finished) });
