import { define } from '../core/define.js';
import { PairsIcon } from './pairs-icon.js';

export * from './pairs-icon.js';

define('pairs-icon', PairsIcon);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-icon': PairsIcon;
  }
}
