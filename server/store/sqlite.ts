import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.js';

/** The driver waits for a lock synchronously, holding up every other request, so it does not wait long. */
const LOCK_WAIT_MS = 500;

export const sqliteFile = (dataDir: string): string => join(dataDir, 'arcade.sqlite');

/** SQLite can roll back a change of schema, though Kysely assumes not. With this a killed migration leaves nothing. */
class AtomicMigrationsDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  }
}

export function connectToSqlite(file: string, options: Sqlite.Options = {}): Database {
  const connection = new Sqlite(file, { timeout: LOCK_WAIT_MS, ...options });
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    memoMethod: (text) => connection.prepare(text),
  });
  const database = { prepare: (text: string) => statements.memo(text), close: () => connection.close() };
  return new Kysely({ dialect: new AtomicMigrationsDialect({ database }) });
}
