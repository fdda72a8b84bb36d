// Submit in Pairs goes on to the leaderboard, and the game goes with it.
import { store, storedRecord } from '../../../components/elements/core/storage.js';
import type { Recording } from '../../../components/rules/game.js';
import { ownKey } from '../players/belongings.js';
import type { Standing } from './standing.js';

export interface JustSaved {
  /** Missing from what an earlier release kept, whose message has them. */
  readonly points?: number;
  readonly message: string;
  readonly recording: Recording;
  readonly standing?: Standing;
}

const NAME = 'just-saved';

export const passOn = (game: JustSaved): unknown => store(ownKey(NAME), game);

export function takeJustSaved(): JustSaved | undefined {
  const game = storedRecord(ownKey(NAME));
  store(ownKey(NAME), undefined);
  return game.recording ? (game as unknown as JustSaved) : undefined;
}
