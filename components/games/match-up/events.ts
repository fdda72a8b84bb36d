import { type Leader, PairsRequestEvent } from '../../kit/index.js';

/** A row of a shared board. Its score is a time in milliseconds. */
export type MatchUpLeader = Leader;

/** The leaderboard is about to show a board. The detail names it, as in `{board: 'match-up-easy'}`. */
export class PairsMatchUpLeaderboardEvent extends PairsRequestEvent<
  { readonly board: string },
  readonly Leader[]
> {
  constructor(board: string) {
    super('pairs-match-up-leaderboard', { board });
  }
}

declare global {
  interface HTMLElementEventMap {
    'pairs-match-up-leaderboard': PairsMatchUpLeaderboardEvent;
  }
}
