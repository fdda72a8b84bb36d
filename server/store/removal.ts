// Taking players and their games away, so that nothing of them stays and nothing comes back.
import { lockBoardsOf, lockPlayers } from './locks.js';
import type { Database } from './schema.js';

/** Locks players and their boards, and notes their games' rounds as spent, so that none can be submitted again. */
async function prepare(transaction: Database, ids: readonly number[]): Promise<void> {
  await lockPlayers(transaction, ids);
  await lockBoardsOf(transaction, ids);
  await transaction
    .insertInto('spent_rounds')
    .expression(transaction.selectFrom('games').select(['round', 'played_at']).where('player_id', 'in', ids))
    .execute();
}

/** With all that is theirs. */
export async function removePlayers(transaction: Database, ids: readonly number[]): Promise<void> {
  if (!ids.length) return;
  await prepare(transaction, ids);
  await transaction.deleteFrom('players').where('id', 'in', ids).execute();
}

export async function removeGamesOf(transaction: Database, ids: readonly number[]): Promise<void> {
  if (!ids.length) return;
  await prepare(transaction, ids);
  for (const table of ['bests', 'entries', 'games'] as const)
    await transaction.deleteFrom(table).where('player_id', 'in', ids).execute();
}
