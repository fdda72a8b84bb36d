import '../pairs-card/define.js';
import { define } from '../core/define.js';
import { PairsCardGrid } from './pairs-card-grid.js';

export * from './pairs-card-grid.js';

define('pairs-card-grid', PairsCardGrid);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-card-grid': PairsCardGrid;
  }
}
