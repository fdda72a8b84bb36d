import '../../../components/index.js';
import '../../scripts/page/every-page.js';
import './attribute-controls.js';
import './code-listing.js';
import './event-log.js';
import './navigation.js';
import './reference-search.js';
import './theme-editor.js';
import { EXAMPLES_PREFIX } from './theme-preview.js';

for (const game of document.querySelectorAll('.demo *')) {
  if ('storagePrefix' in game) game.storagePrefix = EXAMPLES_PREFIX;
}
