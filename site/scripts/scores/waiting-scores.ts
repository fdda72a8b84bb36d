// Finished games that are not on the server yet. Each player has a list, and so has the guest.
import { arcade } from '#arcade';
import { store, stored } from '../../../components/elements/core/storage.js';
import { isRecord, type Outcome } from '../../../components/rules/game.js';
import { GUEST } from '../../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../../components/rules/round.js';
import type { Receipt, Submission } from '../../../components/protocol/arcade.js';
import { type ArcadeError, WRONG_PLAYER } from '../arcade/arcade.js';
import { ownerId, owners, ownKey } from '../players/belongings.js';

export interface WaitingScore extends Submission {
  /** Present while the player has yet to say whether to submit it. */
  readonly offer?: Pick<Outcome, 'score' | 'entries'>;
  readonly keptAt?: number;
}

const LIST = 'waiting-scores';

let latestSubmission: Promise<unknown> = Promise.resolve();

/** Resolves once no game is on its way to the arcade. */
export const submitted = (): Promise<unknown> => latestSubmission.catch(() => undefined);

export function waitingScores(id = ownerId()): WaitingScore[] {
  const list = stored(ownKey(LIST, id));
  return Array.isArray(list) ? (list.filter(isRecord) as unknown as WaitingScore[]) : [];
}

const without = (round: string, id?: string): WaitingScore[] =>
  waitingScores(id).filter((waiting) => waiting.round !== round);

/** Whose list a game is in, if it is in any. */
export function waitsFor(round: string): string | undefined {
  return owners().find((id) => waitingScores(id).some((waiting) => waiting.round === round));
}

/** False if this browser cannot keep it. */
export function keepWaiting(waiting: WaitingScore): boolean {
  const keptAt = Date.now();
  const others = without(waiting.round).filter((other) => keptAt - Number(other.keptAt) < ROUND_LIFETIME_MS);
  return store(ownKey(LIST), [...others, { ...waiting, keptAt }]);
}

export function stopWaiting(round: string, id = ownerId()): void {
  if (waitingScores(id).length) store(ownKey(LIST, id), without(round, id));
}

/** Submits a game as a player, and stops keeping it once the answer is final. */
export async function submitWaiting({ round, moves }: Submission, id = ownerId()): Promise<Receipt> {
  const settle = (): void => [id, GUEST].forEach((holder) => stopWaiting(round, holder));
  try {
    const receipt = await (latestSubmission = arcade.submit({ round, moves }, id));
    settle();
    return receipt;
  } catch (error) {
    const { isTemporary, code } = error as ArcadeError;
    if (!isTemporary && code !== WRONG_PLAYER) settle();
    throw error;
  }
}
