import { define } from '../core/define.js';
import { PairsCardFace } from './pairs-card-face.js';

export * from './pairs-card-face.js';

define('pairs-card-face', PairsCardFace);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-card-face': PairsCardFace;
  }
}
