import '../pairs-button/define.js';
import '../pairs-card-grid/define.js';
import '../pairs-dialog/define.js';
import '../score-table/define.js';
import { define } from '../internal/define.js';
import { PairsBoard } from './pairs-board.js';

export * from './pairs-board.js';

define('pairs-board', PairsBoard);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-board': PairsBoard;
  }
}
