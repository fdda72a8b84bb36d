import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Leader } from '../../rules/boards.js';
import { button } from '../controls/buttons.js';
import { leaderTable } from '../controls/leaders.js';
import { PairsLeaderboardEvent } from '../events.js';
import type { BasicScene } from '../game.js';

/** The head of a leaderboard, which the page supplies. */
export class SharedBoard implements ReactiveController {
  board?: string;
  /** Undefined on a page that has no leaderboard. */
  leaders?: readonly Leader[] | 'loading' | 'failed';

  private latest?: Promise<readonly Leader[]>;
  private playerId?: string;

  constructor(
    private readonly host: ReactiveElement & { readonly playerId?: string },
    private readonly limit: number,
  ) {
    host.addController(this);
  }

  /** A board marks its player's own row, so the next player is shown none of it. */
  hostUpdate(): void {
    if (this.playerId !== this.host.playerId) this.leaders = this.latest = undefined;
    this.playerId = this.host.playerId;
  }

  /** Asks afresh. Of answers that cross, the last one asked for counts. */
  async load(board: string): Promise<void> {
    this.hostUpdate();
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
