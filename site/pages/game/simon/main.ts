import { arcade } from '#arcade';
import '../arcade-game.js';

document.body.addEventListener('pairs-simon-feedback', (event) => {
  if (arcade.online) event.respondWith(arcade.online.sendFeedback(event.detail.message));
});
