import '../../elements/pairs-button/define.js';
import '../../elements/pairs-dialog/define.js';
import { define } from '../../elements/core/define.js';
import { CrashGame } from './crash-game.js';

export * from './crash-game.js';

define('crash-game', CrashGame);

declare global {
  interface HTMLElementTagNameMap {
    'crash-game': CrashGame;
  }
}
