import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../protocol/arcade.js';
import type { Backend } from './backend.js';
import { browser, type Environment } from './environment.js';

/** An answer may be a second old, and a new score is to be seen within three. */
export const REFRESH_MS = 1700;
/** How old the reader's rank may be, where their row is not on the page. */
export const OWN_ROW_MS = 15_000;

export interface BoardReads {
  /** A page with nobody's own row, which any cache may give. */
  readonly shared: Backend['leaderboard'];
  /** A page with the reader's own row, and with their latest score. */
  readonly own: Backend['leaderboard'];
}

interface OwnRead {
  readonly query: LeaderboardQuery;
  readonly askedAt: number;
  /** With the row as the shared pages have shown it since. */
  answer?: Leaderboard;
}

/** Whether a page that does not list a row shows that its rank is no longer true. */
const isOutdated = ({ rank }: LeaderboardRow, { rows, total }: Leaderboard): boolean =>
  rank > total || rows.some((row) => row.rank === rank);

/** What a player's `LiveBoard` reads in the arcade: the page that everyone shares, and now and then their own row. */
export class SharedBoard implements Pick<Backend, 'leaderboard'> {
  private latest?: OwnRead;

  constructor(
    private readonly reads: BoardReads,
    private readonly nickname: string,
    private readonly environment: Pick<Environment, 'date'> = browser,
  ) {}

  /** Has the next read be the reader's own, as after a score. */
  forgetOwnRow(): void {
    this.latest = undefined;
  }

  /** A query that is not the same object as the last starts with the reader's own row. */
  async leaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
    const { latest } = this;
    const isRecent =
      latest?.query === query && Math.abs(this.environment.date() - latest.askedAt) < OWN_ROW_MS;
    if (!isRecent || !latest.answer) return this.readOwn(query);
    const { me, endsAt } = latest.answer;
    const page = await this.reads.shared(query);
    const listed = page.rows.find(({ name }) => name === (me?.name ?? this.nickname));
    const isUnsure = page.endsAt !== endsAt || (me && !listed && isOutdated(me, page));
    if (isUnsure) return this.readOwn(query);
    return (latest.answer = { ...page, me: listed ?? me });
  }

  private async readOwn(query: LeaderboardQuery): Promise<Leaderboard> {
    const read: OwnRead = (this.latest = { query, askedAt: this.environment.date() });
    return (read.answer = await this.reads.own(query));
  }
}
