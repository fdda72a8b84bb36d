import '../../elements/pairs-button/define.js';
import '../../elements/pairs-dialog/define.js';
import { define } from '../../elements/core/define.js';
import { SimonGame } from './simon-game.js';

export * from './simon-game.js';

define('simon-game', SimonGame);

declare global {
  interface HTMLElementTagNameMap {
    'simon-game': SimonGame;
  }
}
