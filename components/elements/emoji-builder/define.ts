import '../pairs-button/define.js';
import { define } from '../core/define.js';
import { EmojiBuilder } from './emoji-builder.js';

export * from './emoji-builder.js';

define('emoji-builder', EmojiBuilder);

declare global {
  interface HTMLElementTagNameMap {
    'emoji-builder': EmojiBuilder;
  }
}
