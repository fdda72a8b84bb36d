import '../pairs-card-face/define.js';
import { define } from '../core/define.js';
import { PairsCard } from './pairs-card.js';

export * from './pairs-card.js';

define('pairs-card', PairsCard);

declare global {
  interface HTMLElementTagNameMap {
    'pairs-card': PairsCard;
  }
}
