import type { Leaderboard, LeaderboardQuery } from '../protocol/arcade.js';
import type { Backend } from './backend.js';
import type { Environment } from './environment.js';
import { Poller } from './poller.js';
import type { ArcadeError } from './request.js';

export interface LiveBoardOptions {
  readonly refreshMs: number;
  /** Called whenever any of the board's fields may have changed. */
  readonly changed: () => void;
  /** True while something else needs the network more. */
  readonly isResting?: () => boolean;
}

/** One page of a leaderboard, kept up to date. */
export class LiveBoard {
  /** The latest page to arrive. It stays while another is loading, and when a refresh fails. */
  page?: Leaderboard;
  /** Why the latest request failed, if it did. */
  error?: ArcadeError;
  /** Whether the page that is wanted has yet to arrive. */
  isLoading = false;
  /** The cursor of each page after the first, up to the one that is wanted. */
  cursors: readonly string[] = [];

  private query?: LeaderboardQuery;
  private readonly poller: Poller;

  constructor(
    private readonly backend: Pick<Backend, 'leaderboard'>,
    private readonly options: LiveBoardOptions,
    environment?: Environment,
  ) {
    const settled = (error: unknown): void => {
      this.error = error as ArcadeError | undefined;
      options.changed();
    };
    this.poller = new Poller(() => this.read(), settled, environment);
  }

  start(): void {
    this.poller.start();
  }

  stop(): void {
    this.poller.stop();
  }

  /** Shows a board, from its top unless it is given cursors. */
  open(query: LeaderboardQuery, cursors: readonly string[] = []): void {
    this.query = { ...query, after: cursors.at(-1) };
    this.cursors = cursors;
    this.isLoading = true;
    this.error = undefined;
    this.poller.restart();
    this.options.changed();
  }

  turn(direction: 'previous' | 'next'): void {
    const { query, cursors, page } = this;
    if (!query) return;
    if (direction === 'previous') this.open(query, cursors.slice(0, -1));
    else if (page?.next && !this.isLoading) this.open(query, [...cursors, page.next]);
  }

  /** Reads the page again without waiting for its turn. */
  refresh(): void {
    this.poller.soon();
  }

  private async read(): Promise<number | undefined> {
    const { query, cursors } = this;
    const { refreshMs, isResting } = this.options;
    if (!query) return undefined;
    if (!this.isLoading && isResting?.()) return refreshMs;
    const page = await this.backend.leaderboard(query);
    if (query !== this.query) return undefined;
    const isNewPeriod = !this.isLoading && page.endsAt !== this.page?.endsAt;
    if (cursors.length && isNewPeriod) this.open(query);
    else if (cursors.length && !page.rows.length) this.turn('previous');
    else Object.assign(this, { page, isLoading: false });
    return refreshMs;
  }
}
