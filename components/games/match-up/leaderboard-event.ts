import { PairsEvent } from '../../elements/core/event.js';

/** A row of a shared board. */
export interface MatchUpLeader {
  readonly rank: number;
  readonly name: string;
  /** The time in milliseconds. */
  readonly score: number;
}

/** The leaderboard is about to show a board. The detail names it, as in `{board: 'match-up-easy'}`. */
export class PairsMatchUpLeaderboardEvent extends PairsEvent<{ readonly board: string }> {
  /** The answer that a listener gave, if one did. */
  response?: Promise<readonly MatchUpLeader[]>;

  constructor(board: string) {
    super('pairs-match-up-leaderboard', { board });
  }

  /** Supplies the shared board's rows. If the promise fails, the player is offered another try. */
  respondWith(rows: readonly MatchUpLeader[] | Promise<readonly MatchUpLeader[]>): void {
    this.response = Promise.resolve(rows);
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-match-up-leaderboard': PairsMatchUpLeaderboardEvent;
  }
}
