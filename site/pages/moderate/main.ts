import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabs } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import type { PairsToast } from '../../../components/elements/pairs-toast/pairs-toast.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { Listing } from './listing.js';
import { TakeDownDialog } from './take-down.js';
import { addressOf, LIST_NAMES, type ListName, LISTS, readView, type View } from './view.js';
import { create, find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';

const tabs = find<PairsTabs>('#lists');
const board = find<HTMLSelectElement>('#board');
const player = find<HTMLInputElement>('#player');

function showTabs(waiting: Partial<Record<ListName, number>>): void {
  tabs.tabs = LIST_NAMES.map((id) => ({
    id,
    label: LISTS[id].label + (waiting[id] ? ` (${waiting[id]})` : ''),
  }));
}

const listing = new Listing(showTabs);

function followAddress(): void {
  const { list, of } = readView(location.search);
  tabs.selected = list;
  find('#about').textContent = LISTS[list].about;
  if (list === 'board' && of) board.value = of;
  if (list === 'player') player.value = of ?? '';
  listing.open({ list, of: list === 'board' ? (of ?? board.value) : of });
}

function go(view: View): void {
  if (addressOf(view) !== location.search) history.pushState(null, '', addressOf(view));
  followAddress();
}

for (const { title, boards } of listedGames())
  board.append(...boards.map(({ id, label }) => create('option', { value: id }, `${title}: ${label}`)));

tabs.addEventListener('pairs-tab', ({ detail }) => {
  const list = detail.id as ListName;
  go({ list, of: list === 'board' ? board.value : undefined });
});
board.addEventListener('change', () => go({ list: 'board', of: board.value }));
find('#find').addEventListener('submit', (event) => {
  event.preventDefault();
  go({ list: 'player', of: player.value.trim() });
});
addEventListener('popstate', followAddress);

// Here Dismiss is something that is done to a name.
find<PairsToast>('#notice').wording = { dismiss: 'Close' };
new TakeDownDialog(find('#decks-and-rooms'));
showTabs({});
followAddress();
