import { define } from '../core/define.js';
import { PairsProgress } from './pairs-progress.js';

export * from './pairs-progress.js';

define('pairs-progress', PairsProgress);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-progress': PairsProgress;
  }
}
