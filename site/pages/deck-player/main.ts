import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../scripts/page/every-page.js';
import type { Me } from '../../../components/protocol/arcade.js';
import { request } from '../../scripts/arcade/request.js';
import { askToDelete } from '../../scripts/decks/ask.js';
import { createGame, wordingFor } from '../../scripts/decks/deck-game.js';
import { readLink } from '../../scripts/decks/link.js';
import { sayFailure, sayShared } from '../../scripts/decks/say-shared.js';
import { create, find } from '../../scripts/page/dom.js';
import { showFault } from '../../scripts/page/fault.js';
import { loadExtras } from '../../scripts/play/extras.js';

async function offerModerator(id: string, title: string): Promise<void> {
  const me = await request<Me>('GET', '/api/me').catch(() => undefined);
  const button = find('#delete');
  button.hidden = !me?.isModerator;
  button.onclick = async () => (await askToDelete(id, title)) && showFault(sayShared('deleted'));
}

async function open(): Promise<void> {
  const linked = await readLink(location);
  if (!linked) return showFault(sayShared('damagedLink'));
  const { id, title, deck, game } = linked;
  find('#title').textContent = title || sayShared('untitled');
  if (title) document.title = sayShared('playTitle', { title });
  find<HTMLAnchorElement>('#edit').href = arcade.url(`/decks/${location.search}${location.hash}`);
  const element = createGame(game, deck);
  element.wording = wordingFor(title);
  element.append(create('div', { slot: 'actions', className: 'extras' }));
  element.addEventListener('pairs-over', ({ detail }) => loadExtras(detail));
  find('.game').replaceWith(element);
  element.focus({ preventScroll: true });
  if (id && arcade.player) await offerModerator(id, title);
}

addEventListener('hashchange', () => location.reload());
open().catch((error) => showFault(sayFailure(error)));
