// Finished games that are not on the server yet: a guest's, and any whose submission has had no answer.
import { arcade } from '#arcade';
import { store, stored } from '../../components/internal/storage.js';
import { isRecord } from '../../components/rules/game.js';
import type { SignedIn } from '../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import type { Receipt, Submission } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';

interface WaitingScore extends Submission {
  /** Who played it. A guest's goes to whoever registers or logs in next. */
  readonly owner?: SignedIn;
  readonly keptAt: number;
}

const KEY = `${arcade.storagePrefix}waiting-scores`;

function all(): WaitingScore[] {
  const list = stored(KEY);
  return Array.isArray(list) ? (list.filter(isRecord) as unknown as WaitingScore[]) : [];
}

const without = (round: string): WaitingScore[] => all().filter((waiting) => waiting.round !== round);

/** Those that the current player can submit. They may have been renamed, or have logged in again. */
export function waitingScores(): WaitingScore[] {
  const { player } = arcade;
  return player
    ? all().filter(({ owner }) => !owner || owner.name === player.name || owner.since === player.since)
    : [];
}

/** False if this browser cannot keep it. */
export function keepWaiting(submission: Submission, owner?: SignedIn): boolean {
  const keptAt = Date.now();
  const others = without(submission.round).filter((other) => keptAt - other.keptAt < ROUND_LIFETIME_MS);
  return store(KEY, [...others, { ...submission, owner, keptAt }]);
}

/** Submits a game, and stops keeping it once the answer is final. */
export async function submitWaiting({ round, moves }: Submission): Promise<Receipt> {
  try {
    const receipt = await arcade.submit({ round, moves });
    store(KEY, without(round));
    return receipt;
  } catch (error) {
    const { isTemporary, code } = error as ArcadeError;
    if (!isTemporary && code !== 'not-registered') store(KEY, without(round));
    throw error;
  }
}
