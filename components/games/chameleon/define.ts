import { defineGame } from '../../kit/index.js';
import { ChameleonGame } from './chameleon-game.js';

export * from './chameleon-game.js';

defineGame('chameleon-game', ChameleonGame);

declare global {
  interface HTMLElementTagNameMap {
    'chameleon-game': ChameleonGame;
  }
}
