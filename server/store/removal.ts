import { lockBoardsOf, lockPlayers } from './locks.js';
import type { Database } from './schema.js';

/** With all that is theirs. Their games' rounds are noted as spent, so that none can be submitted again. */
export async function removePlayers(transaction: Database, ids: readonly number[]): Promise<void> {
  if (!ids.length) return;
  await lockPlayers(transaction, ids);
  await lockBoardsOf(transaction, ids);
  await transaction
    .insertInto('spent_rounds')
    .expression(transaction.selectFrom('games').select(['round', 'played_at']).where('player_id', 'in', ids))
    .execute();
  await transaction.deleteFrom('players').where('id', 'in', ids).execute();
}
