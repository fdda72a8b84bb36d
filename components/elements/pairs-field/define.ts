import { define } from '../core/define.js';
import { PairsField } from './pairs-field.js';

export * from './pairs-field.js';

define('pairs-field', PairsField);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-field': PairsField;
  }
}
