import { arcade } from '#arcade';
import { find } from '../../../scripts/page/dom.js';
import { connectGame } from '../game-page.js';

const { online } = arcade;
const game = find<HTMLElementTagNameMap['simon-game']>('.game');

if (online) {
  game.feedback = true;
  game.addEventListener('pairs-simon-feedback', (event) =>
    event.respondWith(online.sendFeedback(event.detail.message)),
  );
}
connectGame();
