import { arcade } from '#arcade';
import { formatScore } from '../../../components/rules/boards.js';
import type { GameSummary } from '../../../components/rules/catalogue.js';
import type { Board } from '../../../components/rules/game.js';
import type { GameStatistics } from '../../../server/protocol.js';
import { create, find } from '../page/dom.js';

function chart(recent: GameStatistics['recent'], board: Board): HTMLElement {
  const highest = Math.max(1, ...recent.map(({ score }) => score));
  const bars = recent.map(({ score }) => {
    const bar = create('span', { title: formatScore(board, score) });
    bar.style.blockSize = `${(100 * score) / highest}%`;
    return bar;
  });
  const ariaLabel = `Recent scores, oldest first: ${bars.map(({ title }) => title).join(', ')}`;
  return create('div', { className: 'chart', role: 'img', ariaLabel }, ...bars);
}

/** Gives a game that the template does not know a card like the others, before any is filled. */
export function addCard({ game, title }: GameSummary): void {
  const model = find('[data-game]');
  const card = model.cloneNode(true) as HTMLElement;
  card.dataset.game = game;
  find('h2', card).textContent = title;
  model.parentElement?.append(card);
}

/** Fills a game's card on the profile page. */
export function showStatistics(
  { game, boards }: GameSummary,
  { played, average, bests, recent }: GameStatistics,
): void {
  const card = find(`[data-game="${game}"]`);
  const mainBoard = boards[0] as Board;
  find('[data-played]', card).textContent = String(played);
  find('[data-average]', card).textContent = recent.length
    ? formatScore(mainBoard, Math.round(average * 10) / 10)
    : '–';
  const rows = bests.map(({ board: id, score, rank }) => {
    const board = boards.find((each) => each.id === id) ?? mainBoard;
    const href = arcade.url(`/leaderboard.php?board=${id}`);
    return { Board: { text: board.label, href }, Best: formatScore(board, score), Rank: rank };
  });
  const table = create('score-table', { label: 'Bests', compact: true, rows });
  const nothingYet = create('p', { className: 'hint' }, 'No scores yet.');
  find('[data-scores]', card).replaceChildren(
    ...(recent.length ? [chart(recent, mainBoard)] : []),
    rows.length ? table : nothingYet,
  );
}
