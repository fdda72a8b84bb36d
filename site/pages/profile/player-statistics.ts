import { arcade } from '#arcade';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { formatNumber } from '../../../components/elements/core/message.js';
import '../../../components/elements/pairs-chart/define.js';
import '../../../components/elements/pairs-tabs/define.js';
import type { PairsTabEvent } from '../../../components/elements/pairs-tabs/pairs-tabs.js';
import '../../../components/elements/score-table/define.js';
import type { GameStatistics } from '../../../components/protocol/arcade.js';
import { formatScore } from '../../../components/rules/boards.js';
import type { Board } from '../../../components/rules/game.js';
import { type ListedGame, listedGames } from '../../scripts/page/listed-games.js';
import { emptyState, whenLoaded } from '../../scripts/page/loading.js';
import { PageElement } from '../../scripts/page/page-element.js';
import { LANGUAGE } from '../../scripts/page/say.js';
import { onSession } from '../../scripts/players/session.js';
import { historyOf } from './history.js';
import { say } from './say.js';

const COLUMNS = (['board', 'best', 'rank'] as const).map((key) => ({ key, label: say(key) }));

const lastPlayed = ({ recent }: GameStatistics): number => recent.at(-1)?.playedAt ?? 0;

function formatAverage(board: Board, average: number): string {
  const rounded = Math.round(average * 10) / 10;
  return board.unit === 'points' ? formatNumber(rounded, LANGUAGE) : formatScore(board, rounded, LANGUAGE);
}

function bestsTable({ boards }: ListedGame, { bests }: GameStatistics): unknown {
  const rows = boards.flatMap((board) => {
    const best = bests.find((each) => each.board === board.id);
    const link = { text: board.label, href: arcade.url(`/leaderboard.php?board=${board.id}`) };
    return best ? { board: link, best: formatScore(board, best.score, LANGUAGE), rank: best.rank } : [];
  });
  return rows.length
    ? html`<score-table label=${say('bests')} compact .columns=${COLUMNS} .rows=${rows}></score-table>`
    : nothing;
}

function figures(game: ListedGame, statistics: GameStatistics): TemplateResult {
  const { played, average, recent } = statistics;
  return html`<div class="stack">
    <dl>
      <div>
        <dt>${say('played')}</dt>
        <dd>${formatNumber(played, LANGUAGE)}</dd>
      </div>
      <div>
        <dt>${say('average')}</dt>
        <dd>${recent.length ? formatAverage(game.boards[0] as Board, average) : '–'}</dd>
      </div>
    </dl>
    ${
      game.address
        ? html`<a class="button primary" href=${arcade.url(game.address)}
            ><pairs-icon name="play"></pairs-icon>${say('play')}</a
          >`
        : nothing
    }
    ${bestsTable(game, statistics)}
  </div>`;
}

/** A tab for each game, with the player's recent scores, totals and bests. It opens on what they played last. */
@customElement('player-statistics')
export class PlayerStatistics extends PageElement {
  private readonly games = listedGames();
  private readonly statistics = new Task(this, { task: () => arcade.statistics(), args: () => [] });

  /** The id of the board that the reader has chosen, by game. */
  @state() private chosenBoards: Readonly<Record<string, string>> = {};

  constructor() {
    super();
    // The figures of someone who has left are not for whoever is here now.
    onSession((_, { hasChanged }) => this.classList.toggle('stale', hasChanged));
  }

  private chart({ game, boards }: ListedGame, { recent }: GameStatistics): TemplateResult {
    const wanted = this.chosenBoards[game] ?? recent.at(-1)?.board;
    const board = (boards.find(({ id }) => id === wanted) ?? boards[0]) as Board;
    const choose = ({ detail }: PairsTabEvent): unknown =>
      (this.chosenBoards = { ...this.chosenBoards, [game]: detail.id });
    return html`<pairs-tabs
      variant="pills"
      label=${say('board')}
      .tabs=${boards}
      .selected=${board.id}
      @pairs-tab=${choose}
    >
      <pairs-chart label=${say('recent')} .unit=${board.unit} .points=${historyOf(board.id, recent)}>
        <div slot="empty">${emptyState(say('noScores'))}</div>
      </pairs-chart>
    </pairs-tabs>`;
  }

  private panel(game: ListedGame, statistics?: GameStatistics): TemplateResult {
    return html`<section slot=${game.game} data-game=${game.game}>
      <h2 class="unseen">${game.title}</h2>
      ${statistics && [this.chart(game, statistics), figures(game, statistics)]}
    </section>`;
  }

  private tabs(all: readonly GameStatistics[]): TemplateResult {
    const [latest] = [...all].sort((one, other) => lastPlayed(other) - lastPlayed(one));
    const tabs = this.games.map(({ game, title }) => ({ id: game, label: title }));
    return html`<pairs-tabs id="games" label=${say('games')} .tabs=${tabs} .selected=${latest?.game}>
      ${this.games.map((game) =>
        this.panel(
          game,
          all.find((each) => each.game === game.game),
        ),
      )}
    </pairs-tabs>`;
  }

  protected override render(): unknown {
    return whenLoaded(this.statistics, (all) => this.tabs(all));
  }
}
