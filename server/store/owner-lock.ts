import { sql } from 'kysely';
import type { Database } from './schema.js';

/** A transaction that takes turns with the others for the same player, so that what it counts stays true. */
export function asOwner<Result>(
  db: Database,
  ownerId: number,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await sql`update players set created_at = created_at where id = ${ownerId}`.execute(transaction);
    return work(transaction);
  });
}
