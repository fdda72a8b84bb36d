import { defineGame } from '../../kit/index.js';
import { RecallGame } from './recall-game.js';

export * from './recall-game.js';

defineGame('recall-game', RecallGame);

declare global {
  interface HTMLElementTagNameMap {
    'recall-game': RecallGame;
  }
}
