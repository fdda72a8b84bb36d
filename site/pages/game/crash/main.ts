import '../arcade-game.js';
import './crash-account.js';
import './crash-figures.js';
