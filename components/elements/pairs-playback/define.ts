import '../pairs-button/define.js';
import { define } from '../core/define.js';
import { PairsPlayback } from './pairs-playback.js';

export * from './pairs-playback.js';

define('pairs-playback', PairsPlayback);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-playback': PairsPlayback;
  }
}
