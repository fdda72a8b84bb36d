import { arcade } from '#arcade';
import '../../../components/elements/emoji-face/define.js';
import '../../../components/elements/pairs-chart/define.js';
import '../../../components/elements/pairs-progress/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabs } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import '../../../components/elements/score-table/define.js';
import type { ScoreTable } from '../../../components/elements/score-table/score-table.js';
import { formatNumber } from '../../../components/elements/core/message.js';
import { formatScore } from '../../../components/rules/boards.js';
import type { GameSummary } from '../../../components/rules/catalogue.js';
import type { Board } from '../../../components/rules/game.js';
import type { GameStatistics } from '../../../components/protocol/arcade.js';
import type { ArcadeError } from '../../../components/client/request.js';
import { listedGames } from '../../scripts/page/listed-games.js';
import { find } from '../../scripts/page/dom.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { historyOf } from './history.js';
import { say } from './say.js';

type State = 'loading' | 'failed' | 'loaded';

/** Each chart has a note for each state, which it shows while it has no points. */
function showState(state: State): void {
  for (const note of document.querySelectorAll<HTMLElement>('[data-when]'))
    note.hidden = note.dataset.when !== state;
}

/** Gives a game that the template does not know a panel like the others, before any is filled. */
function addPanel({ game, title, boards }: GameSummary): void {
  const games = find<PairsTabs>('#games');
  const panel = find('[data-game]').cloneNode(true) as HTMLElement;
  panel.slot = panel.dataset.game = game;
  find('h2', panel).textContent = title;
  find('[data-play]', panel).remove();
  find<PairsTabs>('pairs-tabs', panel).tabs = boards;
  games.append(panel);
  games.tabs = [...(games.tabs ?? []), { id: game, label: title }];
}

function showCharts(panel: HTMLElement, boards: readonly Board[], recent: GameStatistics['recent']): void {
  const choice = find<PairsTabs>('pairs-tabs', panel);
  const draw = (): void => {
    const board = boards.find(({ id }) => id === choice.selected) ?? boards[0];
    if (board)
      Object.assign(find('pairs-chart', panel), { unit: board.unit, points: historyOf(board.id, recent) });
  };
  choice.selected = recent.at(-1)?.board;
  choice.addEventListener('pairs-tab', draw);
  draw();
}

function showBests(table: ScoreTable, boards: readonly Board[], bests: GameStatistics['bests']): void {
  table.hidden = !bests.length;
  table.columns = (['board', 'best', 'rank'] as const).map((key) => ({ key, label: say(key) }));
  table.rows = boards.flatMap((board) => {
    const best = bests.find((each) => each.board === board.id);
    const link = { text: board.label, href: arcade.url(`/leaderboard.php?board=${board.id}`) };
    return best ? { board: link, best: formatScore(board, best.score, LANGUAGE), rank: best.rank } : [];
  });
}

function formatAverage(board: Board, average: number): string {
  const rounded = Math.round(average * 10) / 10;
  return board.unit === 'points' ? formatNumber(rounded, LANGUAGE) : formatScore(board, rounded, LANGUAGE);
}

function showGame({ game, boards }: GameSummary, { played, average, bests, recent }: GameStatistics): void {
  const panel = find(`[data-game="${game}"]`);
  find('[data-played]', panel).textContent = formatNumber(played, LANGUAGE);
  find('[data-average]', panel).textContent = recent.length
    ? formatAverage(boards[0] as Board, average)
    : '–';
  showCharts(panel, boards, recent);
  showBests(find('score-table', panel), boards, bests);
}

function showAll(all: readonly GameStatistics[]): void {
  showState('loaded');
  for (const summary of listedGames()) {
    const statistics = all.find(({ game }) => game === summary.game);
    if (statistics) showGame(summary, statistics);
  }
  const lastPlayed = ({ recent }: GameStatistics): number => recent.at(-1)?.playedAt ?? 0;
  // Unless the reader has chosen already, the page opens on the game that they played last.
  find<PairsTabs>('#games').selected ??= [...all].sort((one, other) => lastPlayed(other) - lastPlayed(one))[0]
    ?.game;
}

function showFailure({ message }: ArcadeError): void {
  showState('failed');
  for (const line of document.querySelectorAll('[data-when=failed] p')) line.textContent = message;
}

function load(): void {
  showState('loading');
  arcade.statistics().then(showAll, showFailure);
}

/** Fills each game's panel on the profile page. */
export function showStatistics(): void {
  for (const game of listedGames()) if (game.isExtra) addPanel(game);
  for (const button of document.querySelectorAll('[data-when=failed] button')) {
    button.addEventListener('click', () => {
      load();
      // The button has gone, and the panel is the nearest place.
      button.closest<HTMLElement>('[data-game]')?.focus();
    });
  }
  load();
}
