import '../../elements/pairs-button/define.js';
import '../../elements/pairs-dialog/define.js';
import { define } from '../../elements/core/define.js';
import { ChameleonGame } from './chameleon-game.js';

export * from './chameleon-game.js';

define('chameleon-game', ChameleonGame);

declare global {
  interface HTMLElementTagNameMap {
    'chameleon-game': ChameleonGame;
  }
}
