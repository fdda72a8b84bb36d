import '../../../scripts/games/pairs/review.js';
import '../arcade-game.js';
