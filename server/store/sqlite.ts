import { join } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.js';

/** The driver waits for a lock synchronously, holding up every other request, so it does not wait long. */
const LOCK_WAIT_MS = 500;

export const sqliteFile = (dataDir: string): string => join(dataDir, 'arcade.sqlite');

/** The driver has the interface of `node:sqlite`, which Node 20 lacks. Kysely expects a slightly different one. */
function prepare(connection: DatabaseSyncInstance, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  return {
    reader: statement.columns().length > 0,
    all: (values) => statement.all(...values) as unknown[],
    run: (values) => statement.run(...values),
    iterate: (values) => statement.iterate(...values),
  };
}

export function connectToSqlite(file: string): Database {
  const connection = new DatabaseSync(file, { timeout: LOCK_WAIT_MS });
  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    memoMethod: (text) => prepare(connection, text),
  });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close: () => connection.close(),
    get inTransaction() {
      return connection.isTransaction;
    },
  };
  return new Kysely({ dialect: new SqliteDialect({ database }) });
}
