import '../../../scripts/games/pairs/review.js';
import '../main.js';
