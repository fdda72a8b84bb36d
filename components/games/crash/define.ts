import { defineGame } from '../../kit/index.js';
import { CrashGame } from './crash-game.js';

export * from './crash-game.js';

defineGame('crash-game', CrashGame);

declare global {
  interface HTMLElementTagNameMap {
    'crash-game': CrashGame;
  }
}
