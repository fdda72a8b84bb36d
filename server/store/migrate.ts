import { type Migration, Migrator, sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import { createArcade } from './migrations/0001-arcade.js';
import type { Database, Engine } from './schema.js';

/** A released migration never changes: add the next number. */
const migrationsFor = (engine: Engine): Record<string, Migration> => ({
  '0001-arcade': createArcade(engine),
});

/** The migrations that a database has had. Throws, having changed nothing, if one is from a later release. */
export async function appliedMigrations(db: Database, engine: Engine): Promise<string[]> {
  const findTable =
    engine === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'kysely_migration'`
      : sql`select 1 where to_regclass('kysely_migration') is not null`;
  if (!(await findTable.execute(db)).rows.length) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !(name in migrationsFor(engine)));
  if (unknown) {
    throw new OperatorError(
      `The database comes from a newer release of Pairs Arcade (it has migration ${unknown.name}), and was left untouched.`,
    );
  }
  return rows.map(({ name }) => name);
}

export async function migrate(db: Database, engine: Engine): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(engine)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
