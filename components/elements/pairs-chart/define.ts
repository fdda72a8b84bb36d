import '../score-table/define.js';
import { define } from '../core/define.js';
import { PairsChart } from './pairs-chart.js';

export * from './pairs-chart.js';

define('pairs-chart', PairsChart);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-chart': PairsChart;
  }
}
