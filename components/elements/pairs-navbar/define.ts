import { define } from '../core/define.js';
import { PairsNavbar } from './pairs-navbar.js';

export * from './pairs-navbar.js';

define('pairs-navbar', PairsNavbar);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-navbar': PairsNavbar;
  }
}
