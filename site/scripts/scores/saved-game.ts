// Submit goes on to the leaderboard, and the game goes with it.
import type { Recording } from '../../../components/rules/game.js';
import { playerStorage } from '../players/player-storage.js';
import type { Standing } from './receipt-wording.js';

export interface SavedGame {
  readonly recording: Recording;
  readonly standing?: Standing;
  /** What an earlier release kept in place of a standing. */
  readonly message?: string;
  readonly wasShown?: boolean;
}

const NAME = 'just-saved';

export const passToLeaderboard = (game: SavedGame): unknown => playerStorage.set(NAME, game);

/** The game that led to this page. Once it has been shown, it is given again only for the same visit: a reload, or Back. */
export function takeSavedGame(isSameVisit: boolean): SavedGame | undefined {
  const game = playerStorage.record(NAME) as Partial<SavedGame>;
  const isCurrent = game.recording && (isSameVisit || !game.wasShown);
  playerStorage.set(NAME, isCurrent ? { ...game, wasShown: true } : undefined);
  return isCurrent ? (game as SavedGame) : undefined;
}
