import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/pairs-leaderboard/define.js';
import type { PairsLeaderboard } from '../../../components/elements/pairs-leaderboard/pairs-leaderboard.js';
import type { Leaderboard } from '../../../server/protocol.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find } from '../page/dom.js';
import '../page/every-page.js';
import { loadExtras } from '../play/extras.js';
import { type ListedGame, listedGames } from '../leaderboard/listed-games.js';
import { LatestRequest } from '../page/latest-request.js';
import { tableColumns, tableRow } from '../leaderboard/table.js';
import { ownerId } from '../players/belongings.js';
import { type JustSaved, takeJustSaved } from '../scores/just-saved.js';
import { showStanding } from '../scores/standing.js';

/** What the page keeps in its history entry, so that Back and a reload find it as it was. */
interface Place {
  readonly cursors?: string[];
  readonly justSaved?: JustSaved;
  /** Whose game that is. */
  readonly owner?: string;
}

const PAGE_SIZE = 20;
const REFRESH_MS = 2500;
/** With no server, a board has only the player's own games. */
const OWN_GAMES = '{total, plural, one {# game} other {# games}} of yours';

const games = listedGames();
const table = find<PairsLeaderboard>('pairs-leaderboard');
const gameChoice = find<HTMLSelectElement>('#game');
const boardChoice = find<HTMLSelectElement>('#board');
const request = new LatestRequest();
const place = (history.state ?? {}) as Place;
const justSaved = takeJustSaved() ?? (place.owner === ownerId() ? place.justSaved : undefined);

let game = games[0] as ListedGame;
/** The cursor of each page after the first, up to the one on show. */
let cursors: string[] = [];
let next: string | null = null;
let refreshTimer: number | undefined;

function show({ rows, me, total, ...page }: Leaderboard): void {
  next = page.next;
  Object.assign(table, {
    rows: rows.map((row) => tableRow(game, row, page.board)),
    mine: me && tableRow(game, me, page.board),
    total,
    hasPrevious: cursors.length > 0,
    hasNext: Boolean(next),
    loading: false,
    error: undefined,
  } satisfies Partial<PairsLeaderboard>);
}

/** Loads the page on show, and again every few seconds while the tab is in view. */
async function refresh(): Promise<void> {
  clearTimeout(refreshTimer);
  const query = { board: boardChoice.value, limit: PAGE_SIZE, after: cursors.at(-1) };
  const answer = await request.answer(arcade.leaderboard(query).catch((error: ArcadeError) => error));
  if (!answer) return;
  if (answer instanceof Error) table.error = `${answer.message} Trying again…`;
  else if (!answer.rows.length && cursors.length) return turnTo(cursors.slice(0, -1));
  else show(answer);
  if (!document.hidden) refreshTimer = window.setTimeout(() => void refresh(), REFRESH_MS);
}

function turnTo(page: string[]): Promise<void> {
  cursors = page;
  next = null;
  history.replaceState({ cursors, justSaved, owner: ownerId() } satisfies Place, '');
  return refresh();
}

/** The buttons are at the foot of the table, and a new page is read from its top. */
async function turnByHand(page: string[]): Promise<void> {
  await turnTo(page);
  if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
}

function openBoard(wanted: string | null, page: string[] = []): void {
  const owner =
    games.find(({ game: id, boards }) => id === wanted || boards.some((board) => board.id === wanted)) ??
    game;
  if (owner !== game || !table.columns) {
    game = owner;
    gameChoice.value = game.game;
    boardChoice.replaceChildren(...game.boards.map(({ id, label }) => new Option(label, id)));
    (boardChoice.parentElement as HTMLElement).hidden = game.boards.length === 1;
    for (const link of table.querySelectorAll<HTMLElement>('[data-play]'))
      link.hidden = link.dataset.play !== game.game;
    Object.assign(table, { columns: tableColumns(game), rows: [], mine: null, loading: true });
  }
  if (game.boards.some(({ id }) => id === wanted)) boardChoice.value = wanted as string;
  table.sortedBy = boardChoice.value;
  void turnTo(page);
}

function chooseBoard(wanted: string): void {
  openBoard(wanted);
  history.replaceState(history.state, '', `?board=${boardChoice.value}`);
}

for (const { game: id, title, isExtra } of games) if (isExtra) gameChoice.add(new Option(title, id));
gameChoice.addEventListener('change', () => chooseBoard(gameChoice.value));
boardChoice.addEventListener('change', () => chooseBoard(boardChoice.value));
table.addEventListener('pairs-sort', ({ detail }) => chooseBoard(detail.key));
table.addEventListener('pairs-page', ({ detail }) => {
  if (detail.direction === 'previous') void turnByHand(cursors.slice(0, -1));
  else if (next) void turnByHand([...cursors, next]);
});
document.addEventListener('visibilitychange', () => document.hidden || void refresh());

if (!arcade.online) table.wording = { standing: OWN_GAMES, total: OWN_GAMES };
openBoard(new URLSearchParams(location.search).get('board'), place.cursors);

if (justSaved) {
  find('#just-saved').hidden = false;
  find('#just-saved p').textContent = justSaved.message;
  if (justSaved.standing) showStanding(find('#just-saved .standing'), justSaved.standing);
  loadExtras(justSaved.recording);
}
