import { define } from '../core/define.js';
import { PairsTabs } from './pairs-tabs.js';

export * from './pairs-tabs.js';

define('pairs-tabs', PairsTabs);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-tabs': PairsTabs;
  }
}
