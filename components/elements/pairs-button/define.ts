import { define } from '../core/define.js';
import { PairsButton } from './pairs-button.js';

export * from './pairs-button.js';

define('pairs-button', PairsButton);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-button': PairsButton;
  }
}
