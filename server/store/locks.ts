// A change to the boards locks its players, and then its boards, each in order, so that two changes never wait for
// each other. Locking a row raises its revision, by which every server knows that what it remembers is out of date.
import { sql } from 'kysely';
import { inChunks } from './chunks.js';
import type { BoardKey } from './entries.js';
import { addFirstBlocks } from './ranks.js';
import { type Database, engineOf, type Flag } from './schema.js';

export interface LockedPlayer {
  readonly id: number;
  readonly isBanned: Flag;
}

/** Gives those of them who exist. */
export function lockPlayers(transaction: Database, ids: readonly number[]): Promise<LockedPlayer[]> {
  if (!ids.length) return Promise.resolve([]);
  const inOrder = transaction
    .selectFrom('players')
    .select('id')
    .where('id', 'in', ids)
    .$if(engineOf(transaction) === 'postgres', (query) => query.orderBy('id').forNoKeyUpdate());
  return transaction
    .updateTable('players')
    .set({ revision: sql`revision + 1` })
    .where('id', 'in', inOrder)
    .returning(['id', 'is_banned as isBanned'])
    .execute();
}

/** Opens those that are new. A transaction does this once. */
export async function lockBoards(transaction: Database, boards: readonly BoardKey[]): Promise<void> {
  const expiries = new Map(boards.map(({ key, expiresAt }) => [key, expiresAt ?? null]));
  for (const keys of inChunks([...expiries.keys()].sort())) {
    const locked = await transaction
      .insertInto('boards')
      .values(keys.map((key) => ({ key, revision: 1, expires_at: expiries.get(key) })))
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ revision: sql`boards.revision + 1` }))
      .returning(['key', 'revision'])
      .execute();
    const opened = locked.filter(({ revision }) => revision === 1).map(({ key }) => key);
    if (opened.length) await addFirstBlocks(transaction, opened);
  }
}

/** Locks players and every board that they are on, before a change to how they are shown there. */
export async function lockPlayersAndTheirBoards(
  transaction: Database,
  ids: readonly number[],
): Promise<void> {
  if (!(await lockPlayers(transaction, ids)).length) return;
  const boards = transaction
    .selectFrom('bests')
    .select('board as key')
    .distinct()
    .where('player_id', 'in', ids);
  await lockBoards(transaction, await boards.execute());
}
