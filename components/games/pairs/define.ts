import '../../elements/pairs-button/define.js';
import '../../elements/pairs-card-grid/define.js';
import '../../elements/pairs-dialog/define.js';
import '../../elements/score-table/define.js';
import { define } from '../../elements/core/define.js';
import { PairsBoard } from './pairs-board.js';

export * from './pairs-board.js';

define('pairs-board', PairsBoard);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-board': PairsBoard;
  }
}
