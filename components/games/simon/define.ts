import '../../elements/score-table/define.js';
import { defineGame } from '../../kit/index.js';
import { SimonGame } from './simon-game.js';

export * from './simon-game.js';

defineGame('simon-game', SimonGame);

declare global {
  interface HTMLElementTagNameMap {
    'simon-game': SimonGame;
  }
}
