import type { Leaderboard } from '../../protocol/arcade.js';
import { Poller } from '../../client/poller.js';
import type { RoomApi } from '../shared/room-api.js';

const ROWS = 10;
const REFRESH_MS = 3000;

/** The page of the room's board that is on show, kept up to date. */
export class LiveBoard {
  page?: Leaderboard;
  readonly poller: Poller;

  /** Where each page after the first began, up to this one. */
  private cursors: readonly string[] = [];

  /** `isResting` is while something else needs the network more. */
  constructor(
    private api: RoomApi,
    changed: () => void,
    private readonly isResting: () => boolean,
  ) {
    this.poller = new Poller(() => this.refresh(), changed);
  }

  get hasPrevious(): boolean {
    return this.cursors.length > 0;
  }

  /** Goes back to the top, as somebody else sees it. */
  readAs(api: RoomApi): void {
    this.api = api;
    this.page &&= { ...this.page, me: null };
    this.cursors = [];
    this.poller.soon();
  }

  turn(direction: 'previous' | 'next'): void {
    const next = this.page?.next;
    if (direction === 'previous') this.cursors = this.cursors.slice(0, -1);
    else if (next && !this.cursors.includes(next)) this.cursors = [...this.cursors, next];
    this.poller.soon();
  }

  private async refresh(): Promise<number> {
    if (this.page && this.isResting()) return REFRESH_MS;
    const { api, cursors } = this;
    const page = await api.leaderboard({ limit: ROWS, after: cursors.at(-1) });
    if (api !== this.api || cursors !== this.cursors) return REFRESH_MS;
    // The owner may have emptied the board under a later page.
    if (!page.rows.length && this.hasPrevious) this.readAs(api);
    else this.page = page;
    return REFRESH_MS;
  }
}
