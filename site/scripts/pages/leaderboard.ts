import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-dialog/define.js';
import '../../../components/elements/score-table/define.js';
import type { ScoreTable } from '../../../components/elements/score-table/score-table.js';
import type { Leaderboard } from '../../../server/protocol.js';
import type { ArcadeError } from '../arcade/arcade.js';
import { find, setUnavailable } from '../page/dom.js';
import '../page/every-page.js';
import { loadExtras } from '../play/extras.js';
import { type ListedGame, listedGames } from '../leaderboard/listed-games.js';
import { LatestRequest } from '../page/latest-request.js';
import { rowId, tableColumns, tableRow } from '../leaderboard/table.js';
import { ownerId } from '../players/belongings.js';
import { type JustSaved, takeJustSaved } from '../scores/just-saved.js';

/** What the page keeps in its history entry, so that Back and a reload find it as it was. */
interface Place {
  readonly cursors?: string[];
  readonly justSaved?: JustSaved;
  /** Whose game that is. */
  readonly owner?: string;
}

const PAGE_SIZE = 20;
const REFRESH_MS = 2500;

const games = listedGames();
const table = find<ScoreTable>('score-table');
const gameChoice = find<HTMLSelectElement>('#game');
const boardChoice = find<HTMLSelectElement>('#board');
const [previousButton, nextButton, standing] = [find('#previous'), find('#next'), find('#standing')];
const request = new LatestRequest();
const place = (history.state ?? {}) as Place;
const justSaved = takeJustSaved() ?? (place.owner === ownerId() ? place.justSaved : undefined);

let game = games[0] as ListedGame;
/** The cursor of each page after the first, up to the one on show. */
let cursors: string[] = [];
let next: string | null = null;
let refreshTimer: number | undefined;

function tell(text: string): void {
  // Rewriting the same text would have it read out at every refresh.
  if (standing.textContent !== text) standing.textContent = text;
}

function show({ rows, me, total, ...page }: Leaderboard): void {
  next = page.next;
  table.loading = false;
  table.rows = rows.map((row) => tableRow(game, row, page.board));
  table.footer = me && !rows.map(rowId).includes(rowId(me)) ? [tableRow(game, me, page.board)] : [];
  table.marked = me ? rowId(me) : undefined;
  setUnavailable(previousButton, !cursors.length);
  setUnavailable(nextButton, !next);
  const plural = total === 1 ? '' : 's';
  if (!arcade.online) tell(`${total} game${plural} of yours`);
  else tell(me ? `You are ranked ${me.rank} of ${total}` : `${total} player${plural}`);
}

/** Loads the page on show, and again every few seconds while the tab is in view. */
async function refresh(): Promise<void> {
  clearTimeout(refreshTimer);
  const query = { board: boardChoice.value, limit: PAGE_SIZE, after: cursors.at(-1) };
  const answer = await request.answer(arcade.leaderboard(query).catch((error: ArcadeError) => error));
  if (!answer) return;
  if (answer instanceof Error) tell(`${answer.message} Trying again…`);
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
    Object.assign(table, { columns: tableColumns(game), rows: [], footer: [], loading: true });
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
previousButton.addEventListener('click', () => cursors.length && void turnByHand(cursors.slice(0, -1)));
nextButton.addEventListener('click', () => next && void turnByHand([...cursors, next]));
document.addEventListener('visibilitychange', () => document.hidden || void refresh());

openBoard(new URLSearchParams(location.search).get('board'), place.cursors);

if (justSaved) {
  find('#just-saved').hidden = false;
  find('#just-saved p').textContent = justSaved.message;
  loadExtras(justSaved.recording);
}
