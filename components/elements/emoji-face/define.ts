import { define } from '../core/define.js';
import { EmojiFace } from './emoji-face.js';

export * from './emoji-face.js';

define('emoji-face', EmojiFace);

declare global {
  interface HTMLElementTagNameMap {
    'emoji-face': EmojiFace;
  }
}
