import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.js';
import { openSqliteFile } from './sqlite-driver.js';

/** The driver waits for a lock synchronously, holding up every other request, so it does not wait long. */
const LOCK_WAIT_MS = 500;

export const sqliteFile = (dataDir: string): string => join(dataDir, 'arcade.sqlite');

export function connectToSqlite(file: string): Database {
  const connection = openSqliteFile(file, { timeout: LOCK_WAIT_MS });
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    memoMethod: (text) => connection.prepare(text),
  });
  const database = { prepare: (text: string) => statements.memo(text), close: () => connection.close() };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}
