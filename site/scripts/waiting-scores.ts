// Finished games that are not on the server yet: a guest's, and any whose submission has had no answer.
import { arcade } from '#arcade';
import { store, stored } from '../../components/internal/storage.js';
import { isRecord } from '../../components/rules/game.js';
import type { Receipt, Submission } from '../../server/protocol.js';
import type { ArcadeError } from './arcade/arcade.js';

interface WaitingScore extends Submission {
  /** Who played it. A guest's goes to whoever registers or logs in next. */
  readonly owner?: string;
}

const KEY = `${arcade.storagePrefix}waiting-scores`;
const MOST_WAITING = 50;

function all(): WaitingScore[] {
  const list = stored(KEY);
  return Array.isArray(list) ? (list.filter(isRecord) as unknown as WaitingScore[]) : [];
}

const without = (round: string): WaitingScore[] => all().filter((waiting) => waiting.round !== round);

/** Those that the current player can submit. */
export function waitingScores(): WaitingScore[] {
  const name = arcade.player?.name;
  return name ? all().filter(({ owner = name }) => owner === name) : [];
}

/** False if this browser cannot keep it. */
export function keepWaiting(waiting: WaitingScore): boolean {
  return store(KEY, [...without(waiting.round), waiting].slice(-MOST_WAITING));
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
