import { arcade } from '#arcade';
import '../../../components/index.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { connectListing } from '../reference/listings.js';
import { connectFold, connectOutline, revealCurrentPage } from '../reference/navigation.js';
import { connectControls, connectEventLog } from '../reference/playground.js';
import { connectSearch } from '../reference/search.js';
import { ThemeEditor } from '../reference/theme-editor.js';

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
