import { define } from '../internal/define.js';
import { CrashGame } from './crash-game.js';

export * from './crash-game.js';

define('crash-game', CrashGame);

declare global {
  interface HTMLElementTagNameMap {
    'crash-game': CrashGame;
  }
}
