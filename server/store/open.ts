import { mkdirSync } from 'node:fs';
import { sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import { appliedMigrations, migrate } from './migrate.js';
import { connectToPostgres } from './postgres.js';
import type { Database, Engine } from './schema.js';
import { connectToSqlite, sqliteFile } from './sqlite.js';

export interface Location {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

/**
 * `FULL` makes each commit wait for the disk, so that an acknowledged score survives a power cut. With a longer log,
 * a page that many commits touch is copied into the main file once.
 */
const SQLITE_PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  'wal_autocheckpoint = 8000',
];

export const engineOf = ({ databaseUrl }: Location): Engine => (databaseUrl ? 'postgres' : 'sqlite');

function connect({ dataDir, databaseUrl }: Location, patient: boolean): Database {
  if (databaseUrl) return connectToPostgres(databaseUrl, patient);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return connectToSqlite(sqliteFile(dataDir));
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(location: Location, patient = false): Promise<Database> {
  const engine = engineOf(location);
  let db: Database | undefined;
  try {
    db = connect(location, patient);
    await appliedMigrations(db, engine);
    if (engine === 'sqlite')
      for (const pragma of SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    await migrate(db, engine);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof OperatorError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const variable = engine === 'sqlite' ? 'DATA_DIR' : 'DATABASE_URL';
    throw new OperatorError(`${variable} leads to no usable database: ${message || code}.`, { cause: error });
  }
}
