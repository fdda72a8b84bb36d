import '../../elements/pairs-card-grid/define.js';
import '../../elements/score-table/define.js';
import { defineGame } from '../../kit/index.js';
import { PairsBoard } from './pairs-board.js';

export * from './pairs-board.js';

defineGame('pairs-board', PairsBoard);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-board': PairsBoard;
  }
}
