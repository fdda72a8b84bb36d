// One case, or one entry of the log, as a row of the list.
import { arcade } from '#arcade';
import { formatScore } from '../../../components/rules/boards.js';
import type { Case, CaseGame, LogEntry } from '../../../components/protocol/moderation.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { create } from '../../scripts/page/dom.js';
import { DATE_LANGUAGE } from '../../scripts/page/say.js';
import { describeDeed } from './actions.js';
import { addressOf } from './view.js';

const WHEN = new Intl.DateTimeFormat(DATE_LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });
const REASONS = { luck: 'too lucky', pace: 'too fast', banned: 'its player was off the boards' };

const games = listedGames();

function tagsOf({ game, isBanned, isFlagged, reports }: Case): string[] {
  const reason = game?.reason && REASONS[game.reason];
  const states = {
    held: reason ? `Held: ${reason}` : 'Held',
    voided: 'Voided',
    ranked: reason && `Released, though ${reason}`,
  };
  return [
    game && states[game.state],
    isBanned && 'Off the boards',
    reports > 0 && (reports === 1 ? '1 report' : `${reports} reports`),
    isFlagged && 'Name flagged',
  ].filter((tag) => typeof tag === 'string');
}

/** A game may be of rules that this server no longer has. */
function describeGame({ game: id, board: boardId, score, playedAt }: CaseGame): string {
  const game = games.find((each) => each.game === id);
  const board = game?.boards.find((each) => each.id === boardId);
  const result =
    game && board ? `${game.title}, ${board.label}: ${formatScore(board, score)}` : `${boardId}: ${score}`;
  return `${result} · ${WHEN.format(playedAt)}`;
}

/** In a tab of its own, so that the list keeps its selection. A game with no page here has only its recording. */
function replayLink({ id, game, board }: CaseGame, name: string): HTMLElement {
  const hasPage = games.some((each) => each.game === game && !each.isExtra);
  const [text, href] = hasPage
    ? ['Replay', `/watch/${game}/?game=${id}&board=${board}`]
    : ['Moves', `/api/games/${id}`];
  const link = create('a', { href, target: '_blank' }, text);
  link.setAttribute('aria-label', `${text} of game ${id} by ${name}, in a new tab`);
  return link;
}

function playerLink({ playerId, name }: Case): HTMLElement {
  const link = create('a', { href: addressOf({ list: 'player', of: `#${playerId}` }) }, `#${playerId}`);
  link.setAttribute('aria-label', `#${playerId}: all games of ${name}`);
  return link;
}

export function caseRow(found: Case, box: HTMLInputElement): HTMLElement {
  const { name, avatar, game } = found;
  const tags = tagsOf(found).flatMap((tag) => [' ', create('span', { className: 'tag' }, tag)]);
  return create(
    'li',
    {},
    create(
      'label',
      {},
      box,
      create('img', { loading: 'lazy', src: arcade.avatarUrl(avatar), alt: '' }),
      create(
        'span',
        {},
        create('b', {}, create('bdi', {}, name)),
        ...tags,
        ' ',
        create('span', { className: 'hint' }, game ? describeGame(game) : 'No games'),
      ),
    ),
    create('span', { className: 'links' }, ...(game ? [replayLink(game, name)] : []), playerLink(found)),
  );
}

const signature = (start: string, { moderator, at }: Pick<LogEntry, 'moderator' | 'at'>): HTMLElement =>
  create('span', { className: 'hint' }, start, create('bdi', {}, moderator), ` · ${WHEN.format(at)}`);

export function logRow(entry: LogEntry, onUndo: () => unknown): HTMLElement {
  const { id, names, undone } = entry;
  const whose = names.flatMap((name, index) => [index ? ', ' : ': ', create('bdi', {}, name)]);
  const deed = create(
    'p',
    { id: `deed-${id}` },
    create('b', {}, describeDeed(entry)),
    ...whose,
    signature(' By ', entry),
    ...(undone ? [signature(' Undone by ', undone)] : []),
  );
  if (undone) return create('li', { className: 'undone' }, deed);
  const button = create('button', { onclick: onUndo }, 'Undo');
  button.setAttribute('aria-describedby', deed.id);
  return create('li', {}, deed, button);
}
