import { html, nothing, type ReactiveElement } from 'lit';
import type { Leader } from '../../rules/boards.js';
import { button } from '../controls/buttons.js';
import { leaderTable } from '../controls/leaders.js';
import { PairsLeaderboardEvent } from '../events.js';
import type { BasicScene } from '../game.js';

/** The head of a leaderboard, which the page supplies. */
export class SharedBoard {
  board?: string;
  /** Undefined on a page that has no leaderboard. */
  leaders?: readonly Leader[] | 'loading' | 'failed';

  private latest?: Promise<readonly Leader[]>;

  constructor(
    private readonly host: ReactiveElement,
    private readonly limit: number,
  ) {}

  /** Asks afresh. Of answers that cross, the last one asked for counts. */
  async load(board: string): Promise<void> {
    const event = new PairsLeaderboardEvent(board, this.limit);
    this.host.dispatchEvent(event);
    const { response } = event;
    const isRefresh = board === this.board && Array.isArray(this.leaders);
    this.board = board;
    this.latest = response;
    if (!isRefresh) this.leaders = response && 'loading';
    this.host.requestUpdate();
    const answer = await response?.catch(() => 'failed' as const);
    if (response !== this.latest) return;
    this.leaders = answer;
    this.host.requestUpdate();
  }

  /** The board as a table, or the offer of another try. It needs `<score-table>`. */
  view(scene: BasicScene, heading = scene.say('leaderboard')): unknown {
    const { board, leaders } = this;
    if (!board || !leaders) return nothing;
    if (leaders !== 'failed')
      return leaderTable(scene, heading, board, leaders === 'loading' ? undefined : leaders);
    return html`<div class="notice">
      <p role="alert">${scene.say('boardFailed')}</p>
      ${button(scene.say('retry'), () => this.load(board))}
    </div>`;
  }
}
