import { arcade } from '#arcade';
import '../../../components/index.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { connectListing } from './listings.js';
import { connectFold, connectOutline, revealCurrentPage } from './navigation.js';
import { connectControls, connectEventLog } from './playground.js';
import { connectSearch } from './search.js';
import { ThemeEditor } from './theme-editor.js';

for (const game of document.querySelectorAll('.demo *')) {
  if ('storagePrefix' in game) game.storagePrefix = `${arcade.storagePrefix}examples:`;
}

connectSearch(find('#search'));
revealCurrentPage(find('.sidebar'));
document.querySelectorAll<HTMLDetailsElement>('.fold').forEach(connectFold);
document.querySelectorAll<HTMLElement>('.outline').forEach(connectOutline);
document.querySelectorAll<HTMLElement>('.listing').forEach(connectListing);
document.querySelectorAll<HTMLFormElement>('#controls').forEach(connectControls);
document.querySelectorAll<HTMLElement>('#event-log').forEach(connectEventLog);
if (document.querySelector('#theme-editor')) new ThemeEditor();
