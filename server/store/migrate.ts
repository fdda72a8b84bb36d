import { type Migration, sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import { createArcade } from './migrations/0001-arcade.js';
import { redesignBoards } from './migrations/0002-boards.js';
import { createDecks } from './migrations/0003-decks.js';
import { createRooms } from './migrations/0004-rooms.js';
import { removeSoundTags } from './migrations/0005-sounds.js';
import { protectPrivacy } from './migrations/0006-privacy.js';
import { addDeckRevisions } from './migrations/0007-deck-revisions.js';
import { addRoomLinks } from './migrations/0009-room-links.js';
import { createBrands } from './migrations/0008-brands.js';
import { createActivities } from './migrations/0010-activities.js';
import { type Database, type Engine, engineOf, type Progress } from './schema.js';

export const FIRST_MIGRATION = '0001-arcade';

/** A released migration never changes: add the next number. */
const migrationsFor = (engine: Engine, progress: Progress): Record<string, Migration> => ({
  [FIRST_MIGRATION]: createArcade(engine),
  '0002-boards': redesignBoards(engine, progress),
  '0003-decks': createDecks(engine),
  '0004-rooms': createRooms(engine),
  '0005-sounds': removeSoundTags(progress),
  '0006-privacy': protectPrivacy(engine),
  '0007-deck-revisions': addDeckRevisions(engine),
  '0009-room-links': addRoomLinks,
  '0008-brands': createBrands(engine),
  '0010-activities': createActivities(engine),
});

/** The migrations that a database lacks. Throws, having changed nothing, if it has one from a later release. */
export async function pendingMigrations(
  db: Database,
  progress: Progress = () => undefined,
): Promise<[string, Migration][]> {
  const engine = engineOf(db);
  const known = Object.entries(migrationsFor(engine, progress));
  const findTable =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'kysely_migration'`
      : sql`select 1 where to_regclass('kysely_migration') is not null`;
  if (!(await findTable.execute(db)).rows.length) return known;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !known.some(([each]) => each === name));
  if (unknown) {
    throw new OperatorError(
      `The database comes from a newer release of Pairs Arcade (it has migration ${unknown.name}), and was left untouched.`,
    );
  }
  return known.filter(([name]) => !rows.some((row) => row.name === name));
}

/** The number that release 1 locks too. */
const LOCK = sql`select pg_advisory_xact_lock(3853314791062309107)`;

/** Kysely's own migrator locks for the session, which a transaction pooler would hand to another client. */
export async function migrate(db: Database, progress?: Progress): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    if (engineOf(db) === 'postgres') await LOCK.execute(transaction);
    await sql`create table if not exists kysely_migration
      (name varchar(255) not null primary key, timestamp varchar(255) not null)`.execute(transaction);
    for (const [name, migration] of await pendingMigrations(transaction, progress)) {
      await migration.up(transaction);
      await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(
        transaction,
      );
    }
  });
}
