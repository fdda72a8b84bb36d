import { sql } from 'kysely';
import { createArcade } from '../../server/store/migrations/0001-arcade.js';
import { connectToPostgres } from '../../server/store/postgres.js';
import { engineOf } from '../../server/store/schema.js';
import { connectToSqlite, sqliteFile } from '../../server/store/sqlite.js';

/** Makes an empty database as release 1 did, and gives a connection to it. */
export async function createRelease1({ dataDir, databaseUrl }) {
  const db = databaseUrl
    ? connectToPostgres(databaseUrl, { patient: true })
    : connectToSqlite(sqliteFile(dataDir));
  await createArcade(engineOf(db)).up(db);
  await sql`create table kysely_migration (name varchar(255) primary key, timestamp varchar(255))`.execute(
    db,
  );
  await sql`insert into kysely_migration values ('0001-arcade', '2026-12-25')`.execute(db);
  return db;
}
