import '../pairs-button/define.js';
import { define } from '../core/define.js';
import { PairsDialog } from './pairs-dialog.js';

export * from './pairs-dialog.js';

define('pairs-dialog', PairsDialog);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-dialog': PairsDialog;
  }
}
