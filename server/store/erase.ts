// What is deleted must not stay in SQLite's files. `secure_delete` overwrites it in the database, and this does the rest.
// PostgreSQL's own vacuum reuses the space of deleted rows, and its backups are made of rows alone.
import { sql } from 'kysely';
import { isOutage } from './failures.js';
import { type Database, engineOf } from './schema.js';

/** Empties SQLite's log, which has pages as they were. A backup under way prevents that, and housekeeping tries again. */
export async function eraseDeleted(db: Database): Promise<void> {
  if (engineOf(db) === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** Rewrites, once, a file from before `secure_delete` was on. With no room on the disk for that, the next start does. */
export async function eraseOldPages(db: Database): Promise<void> {
  if (engineOf(db) !== 'sqlite') return;
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  if (rows[0]?.user_version) return;
  try {
    await sql`vacuum`.execute(db);
    await sql`pragma user_version = 1`.execute(db);
    await eraseDeleted(db);
  } catch (error) {
    if (!isOutage(error)) throw error;
  }
}
