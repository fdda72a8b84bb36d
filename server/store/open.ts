import { mkdirSync } from 'node:fs';
import { sql } from 'kysely';
import { OperatorError } from '../refusal.js';
import { FIRST_MIGRATION, migrate, pendingMigrations } from './migrate.js';
import { connectToPostgres, findAddress, narrowEncoding } from './postgres.js';
import type { Database, ShowProgress } from './schema.js';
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

export interface OpenOptions {
  /** Lifts PostgreSQL's time limits, for commands that move a whole arcade. */
  readonly patient?: boolean;
  readonly showProgress?: ShowProgress;
  /** More to do at the start, with no time limits. */
  readonly prepare?: (db: Database) => Promise<void>;
}

const UPGRADING = 'Upgrading the database';

/** Does some work on a connection, which is closed if that fails. */
async function setUp(db: Database, work: (db: Database) => Promise<void>): Promise<Database> {
  try {
    await work(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function openSqlite(dataDir: string, { showProgress, prepare }: OpenOptions): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return setUp(connectToSqlite(sqliteFile(dataDir)), async (db) => {
    const pending = await pendingMigrations(db);
    for (const pragma of SQLITE_PRAGMAS) await sql.raw(`pragma ${pragma}`).execute(db);
    if (pending.length) await migrate(db, showProgress?.(UPGRADING));
    await prepare?.(db);
  });
}

async function openPostgres(url: string, { patient, showProgress, prepare }: OpenOptions): Promise<Database> {
  const address = await findAddress(url);
  const migrated = await setUp(connectToPostgres(address, { patient: true }), async (db) => {
    const [next] = await pendingMigrations(db);
    // An arcade that is already in such a database has to go on opening.
    const encoding = next?.[0] === FIRST_MIGRATION && (await narrowEncoding(db));
    if (encoding) {
      throw new OperatorError(
        `DATABASE_URL names a database in ${encoding}, which cannot hold every nickname. Create one with: createdb --encoding=UTF8 --template=template0`,
      );
    }
    if (next) await migrate(db, showProgress?.(UPGRADING));
    await prepare?.(db);
  });
  await migrated.destroy();
  return connectToPostgres(address, { patient });
}

/** Connects, and brings the schema up to date. */
export async function openDatabase(
  { dataDir, databaseUrl }: Location,
  options: OpenOptions = {},
): Promise<Database> {
  try {
    return await (databaseUrl ? openPostgres(databaseUrl, options) : openSqlite(dataDir, options));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const variable = databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new OperatorError(`${variable} leads to no usable database: ${message || code}.`, { cause: error });
  }
}
