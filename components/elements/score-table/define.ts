import { define } from '../core/define.js';
import { ScoreTable } from './score-table.js';

export * from './score-table.js';

define('score-table', ScoreTable);

declare global {
  interface HTMLElementTagNameMap {
    'score-table': ScoreTable;
  }
}
