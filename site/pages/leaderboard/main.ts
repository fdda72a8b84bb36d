import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-leaderboard/define.js';
import type { PairsLeaderboard } from '../../../components/elements/pairs-leaderboard/pairs-leaderboard.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabs } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import type { Period } from '../../../components/protocol/arcade.js';
import { find } from '../../scripts/page/dom.js';
import '../../scripts/page/every-page.js';
import { loadExtras } from '../../scripts/play/extras.js';
import { type Choice, readChoice, writeChoice } from './choice.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { LiveBoard } from './live-board.js';
import { describeEnd, hasEnded } from './period-note.js';
import { Reports } from './report.js';
import { say } from './say.js';
import { ownerId } from '../../scripts/players/belongings.js';
import { type JustSaved, takeJustSaved } from '../../scripts/scores/just-saved.js';
import { showStanding } from '../../scripts/scores/standing.js';

/** What the page keeps in its history entry, so that Back and a reload find it as it was. */
interface Place {
  readonly cursors?: readonly string[];
  readonly justSaved?: JustSaved;
  /** Whose game that is. */
  readonly owner?: string;
}

const place = (): Place => (history.state ?? {}) as Place;

const games = listedGames();
const table = find<PairsLeaderboard>('pairs-leaderboard');
const gameChoice = find<HTMLSelectElement>('#game');
const boardChoice = find<HTMLSelectElement>('#board');
const periodChoice = find<PairsTabs>('#period');
const periodNote = find('#period-note');
const justSaved = takeJustSaved() ?? (place().owner === ownerId() ? place().justSaved : undefined);
const reports = arcade.online && arcade.player && new Reports(arcade.online);
const live = new LiveBoard(table, {
  onTurn: (cursors) => history.replaceState({ cursors, justSaved, owner: ownerId() } satisfies Place, ''),
  onShow(page, { board, period }) {
    const note = page.endsAt ? describeEnd(period, page.endsAt) : '';
    // Written only when it changes, so that a screen reader keeps its place.
    if (periodNote.textContent !== note) periodNote.textContent = note;
    table.classList.toggle('is-empty', !page.rows.length);
    reports?.offer(page, board);
  },
});

const chosen = (): Choice => readChoice(games, location.search);

function showControls({ game, board, period }: Choice): void {
  gameChoice.value = game.game;
  if (boardChoice.options[0]?.value !== game.boards[0]?.id)
    boardChoice.replaceChildren(...game.boards.map(({ id, label }) => new Option(label, id)));
  boardChoice.value = board.id;
  (boardChoice.parentElement as HTMLElement).hidden = game.boards.length === 1;
  periodChoice.selected = period;
  periodNote.hidden = period === 'all';
  periodNote.textContent = '';
}

function prepareEmptyState({ game, period }: Choice): void {
  find('.empty p').textContent = say(`empty-${period}`);
  for (const link of table.querySelectorAll<HTMLElement>('[data-play]')) {
    link.hidden = link.dataset.play !== game.game;
    link.textContent = say(hasEnded(period) ? 'playNow' : 'beFirst');
  }
}

function followAddress(): void {
  const choice = chosen();
  showControls(choice);
  prepareEmptyState(choice);
  live.open(choice, place().cursors);
}

function choose(boardId: string, wanted = chosen().period): void {
  const { board, period } = readChoice(games, writeChoice(boardId, wanted));
  const before = chosen();
  if (board === before.board && period === before.period) return;
  history.pushState(null, '', writeChoice(board.id, period));
  followAddress();
}

for (const { game: id, title, isExtra } of games) if (isExtra) gameChoice.add(new Option(title, id));
gameChoice.addEventListener('change', () => choose(gameChoice.value));
boardChoice.addEventListener('change', () => choose(boardChoice.value));
table.addEventListener('pairs-sort', ({ detail }) => choose(detail.key));
periodChoice.addEventListener('pairs-tab', ({ detail }) => {
  const { game, board } = chosen();
  // A level has no days or weeks, so these are its game's.
  choose(board.isLevel ? game.game : board.id, detail.id as Period);
});
addEventListener('popstate', followAddress);

// With no server, a board has only the player's own games.
if (!arcade.online) table.wording = { standing: say('ownGames'), total: say('ownGames') };
followAddress();

if (justSaved) {
  const { points, message, standing, recording } = justSaved;
  find('#just-saved').hidden = false;
  find('#just-saved p').textContent =
    points === undefined ? message : `${say('points', { points })} ${message}`;
  if (standing) showStanding(find('#just-saved .standing'), standing);
  loadExtras(recording);
}
