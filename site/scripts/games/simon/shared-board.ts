import { arcade } from '#arcade';
import '../../../../components/elements/score-table/define.js';
import type { ScoreRow, ScoreTable } from '../../../../components/elements/score-table/score-table.js';
import type { LeaderboardRow } from '../../../../server/protocol.js';
import type { ArcadeError } from '../../arcade/arcade.js';
import { find } from '../../page/dom.js';
import { LatestRequest } from '../../page/latest-request.js';

const PLACES = 5;

const tableRow = ({ rank, name, score }: LeaderboardRow): ScoreRow => ({ rank, name, score });

/** The head of Simon's leaderboard and the player's own place, in the high scores dialog. */
export class SharedBoard {
  private readonly box = find('.shared-board');
  private readonly table = find<ScoreTable>('score-table', this.box);
  private readonly retryButton = find('button', this.box);
  private readonly request = new LatestRequest();

  constructor() {
    this.table.marked = arcade.player?.name;
    this.table.columns = [
      { key: 'rank', label: 'Rank' },
      { key: 'name', label: 'Name', align: 'start', rowHeader: true },
      { key: 'score', label: 'Points' },
    ];
    this.retryButton.addEventListener('click', () => {
      // The button is about to go, and the focus must not go with it.
      find('a', this.box).focus();
      void this.load();
    });
  }

  async load(): Promise<void> {
    this.showError('');
    this.table.loading = true;
    const answer = await this.request.answer(
      arcade.leaderboard({ board: 'simon', limit: PLACES }).catch((error: ArcadeError) => error),
    );
    if (!answer) return;
    this.table.loading = false;
    if (answer instanceof Error) return this.showError(answer.message);
    const { rows, me } = answer;
    this.table.rows = rows.map(tableRow);
    this.table.footer = me && me.rank > PLACES ? [tableRow(me)] : [];
  }

  private showError(message: string): void {
    find('[role=alert]', this.box).textContent = message;
    this.table.hidden = Boolean(message);
    this.retryButton.hidden = !message;
  }
}
