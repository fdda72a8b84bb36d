import './game-embed.js';
