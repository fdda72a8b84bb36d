// Every transaction takes its locks in this order, so that two never wait for each other:
//
//   an owner, decks, rooms, players, boards, the moderators' log
//
// Several of a kind are locked in one step, in order of their keys. SQLite has one writer, and needs none of this.
// Locking a player or a board raises its revision, by which every server knows that what it remembers is out of date.
import { sql } from 'kysely';
import { inChunks } from './chunks.js';
import type { BoardKey } from './entries.js';
import { addFirstBlocks } from './ranks.js';
import { type Database, engineOf, type Flag } from './schema.js';

export interface LockedPlayer {
  readonly id: number;
  readonly isBanned: Flag;
}

/** A transaction that takes turns with the others for one account's decks, media and rooms, so that what it counts stays true. */
export function asOwner<Result>(
  db: Database,
  ownerId: number,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    // Not the player's row, which comes later in the order.
    if (engineOf(db) === 'postgres') await sql`select pg_advisory_xact_lock(${ownerId})`.execute(transaction);
    return work(transaction);
  });
}

/** Before decks are deleted: locks them, and then the rooms that will lose them, which may be anybody's. */
export async function lockDecksAndTheirRooms(
  transaction: Database,
  which: { readonly id: string } | { readonly owner_id: number },
): Promise<void> {
  if (engineOf(transaction) !== 'postgres') return;
  const decks = transaction
    .selectFrom('decks')
    .select('id')
    .where((where) => where.and(which));
  await decks.orderBy('id').forUpdate().execute();
  const playing = transaction.selectFrom('activities').select('room').where('deck_id', 'in', decks);
  const rooms = transaction.selectFrom('rooms').select('code').where('code', 'in', playing);
  await rooms.orderBy('code').forNoKeyUpdate().execute();
}

/** Before a brand is deleted: locks the decks and then the rooms that will lose it. */
export async function lockBranded(transaction: Database, brandId: string): Promise<void> {
  if (engineOf(transaction) !== 'postgres') return;
  await sql`select 1 from decks where brand_id = ${brandId} order by id for no key update`.execute(
    transaction,
  );
  await sql`select 1 from rooms where brand_id = ${brandId} order by code for no key update`.execute(
    transaction,
  );
}

/** It stands for the room's activities, races and list of members too. False if the room is gone. */
export async function lockRoom(transaction: Database, code: string): Promise<boolean> {
  const room = transaction
    .selectFrom('rooms')
    .select('code')
    .where('code', '=', code)
    .$if(engineOf(transaction) === 'postgres', (query) => query.forNoKeyUpdate());
  return Boolean(await room.executeTakeFirst());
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

/** Locks every board that some locked players are on, before a change to how they are shown there. */
export async function lockBoardsOf(transaction: Database, playerIds: readonly number[]): Promise<void> {
  const boards = transaction
    .selectFrom('bests')
    .select('board as key')
    .distinct()
    .where('player_id', 'in', playerIds);
  await lockBoards(transaction, await boards.execute());
}
