import { sql } from 'kysely';
import { openDatabase } from '../../server/store/open.js';

/** A connection of the test's own to an arcade's database. */
export async function databaseOf(test, { location }) {
  const db = await openDatabase(location);
  test.after(() => db.destroy());
  return db;
}

/** Every row of every table, by table. */
export async function everyRow(db) {
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  const read = async (name) => [name, (await sql`select * from ${sql.table(name)}`.execute(db)).rows];
  return Object.fromEntries(await Promise.all(tables.map(read)));
}
