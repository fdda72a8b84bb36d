import type { Leaderboard, LeaderboardQuery, Receipt, RoundRequest, Submission } from '../protocol/arcade.js';
import type { Round } from '../rules/round.js';

/**
 * Whatever deals rounds and keeps scores for one player: the arcade, the static build or a room. Each method rejects
 * with an `ArcadeError`.
 */
export interface Backend {
  startRound(request: RoundRequest): Promise<Round>;
  /** A round counts once, and gets the same receipt however often it is submitted. */
  submit(submission: Submission): Promise<Receipt>;
  leaderboard(query: LeaderboardQuery): Promise<Leaderboard>;
}
