import { define } from '../core/define.js';
import { PairsToast } from './pairs-toast.js';

export * from './pairs-toast.js';

define('pairs-toast', PairsToast);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-toast': PairsToast;
  }
}
