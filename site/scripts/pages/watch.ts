import { arcade } from '#arcade';
import '../../../components/index.js';
import type { PairsBoard } from '../../../components/pairs-board/pairs-board.js';
import { formatScore } from '../../../components/rules/boards.js';
import type { Recording } from '../../../components/rules/game.js';
import { findBoard } from '../../../components/rules/registry.js';
import type { StoredGame } from '../../../server/protocol.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find } from '../dom.js';
import '../every-page.js';
import { showFault } from '../fault.js';

const element = find<PairsBoard>('.game');
const id = new URLSearchParams(location.search).get('game') ?? '';

function show({ name, avatar, board: boardId, score, playedAt, recording }: StoredGame): void {
  const found = findBoard(boardId);
  if (!found || found.rules.game !== element.dataset.game)
    return showFault('This link is damaged: it names another game’s recording.');
  const { board } = found;
  const date = new Date(playedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  find<HTMLImageElement>('.caption img').src = arcade.avatarUrl(avatar);
  find('#player').textContent = name;
  find('#summary').textContent = `${board.label}: ${formatScore(board, score)} · ${date}`;
  Object.assign(element, {
    storagePrefix: arcade.storagePrefix,
    recording: recording as Recording,
    inert: false,
  });
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.resume();
}

if (/^\d+$/.test(id)) arcade.game(id).then(show, ({ message }: ArcadeError) => showFault(message));
else showFault('This link is damaged: it names no recording.');
