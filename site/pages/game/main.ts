import './arcade-game.js';
