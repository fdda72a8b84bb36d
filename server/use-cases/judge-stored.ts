import type { Recording } from '../../components/rules/game.js';
import { judge } from '../judging/judge.js';
import type { HoldReason } from '../../components/protocol/arcade.js';
import type { Progress } from '../store/schema.js';
import { flagIfRude } from './names.js';
import type { Services } from './services.js';

const HOLDS_AT_A_TIME = 500;

/** Holds the stored games that would be held if they came in now, but for those a moderator has ruled on. Gives how many. */
export async function judgeStoredGames(
  { store, limits, now }: Pick<Services, 'store' | 'limits' | 'now'>,
  progress: Progress,
): Promise<number> {
  const reasons = new Map<number, HoldReason>();
  let held = 0;
  const holdThose = async (): Promise<void> => {
    held += await store.games.hold(reasons, now());
    reasons.clear();
  };
  for await (const { id, recording } of store.games.unreviewed(progress)) {
    const reason = judge(JSON.parse(recording) as Recording, limits);
    if (reason && reasons.set(id, reason).size === HOLDS_AT_A_TIME) await holdThose();
  }
  await holdThose();
  return held;
}

/** Gives how many names the filter flags. */
export async function filterStoredNames(
  { store }: Pick<Services, 'store'>,
  progress: Progress,
): Promise<number> {
  let flagged = 0;
  for await (const player of store.players.all(progress)) if (await flagIfRude(store, player)) flagged++;
  return flagged;
}
