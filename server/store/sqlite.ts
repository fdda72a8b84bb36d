import { join } from 'node:path';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import pLimit from 'p-limit';
import type { Database } from './schema.js';
import { SqliteThread } from './sqlite-thread.js';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'arcade.sqlite');

interface Threads {
  readonly reader: SqliteThread;
  readonly writer: SqliteThread;
  /** Runs work once the writer is free, and keeps it for that work alone. */
  readonly inTurn: <Result>(work: () => Promise<Result>) => Promise<Result>;
}

/** Writes and transactions take turns at the writer. Other reads go to the reader, and never wait for them. */
class Connection implements DatabaseConnection {
  /** Set while a transaction has the writer. */
  private endTurn?: () => void;

  constructor(private readonly threads: Threads) {}

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { reader, writer, inTurn } = this.threads;
    const ask = (thread: SqliteThread): Promise<QueryResult<Row>> =>
      thread.ask(sql, parameters) as Promise<QueryResult<Row>>;
    if (this.endTurn) return ask(writer);
    return sql.startsWith('select') ? ask(reader) : inTurn(() => ask(writer));
  }

  streamQuery(): never {
    throw new Error('The store reads in chunks, and does not stream.');
  }

  async begin(): Promise<void> {
    this.endTurn = await new Promise<() => void>(
      (onTurn) => void this.threads.inTurn(() => new Promise<void>(onTurn)),
    );
    // At once: a transaction that had read first could not wait for the lock.
    await this.threads.writer.ask('begin immediate');
  }

  async end(how: 'commit' | 'rollback'): Promise<void> {
    await this.threads.writer.ask(how);
  }

  release(): Promise<void> {
    return Promise.resolve(this.endTurn?.());
  }
}

function createDriver(file: string): Driver {
  const threads = { reader: new SqliteThread(file), writer: new SqliteThread(file), inTurn: pLimit(1) };
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Connection(threads)),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.end('commit'),
    rollbackTransaction: (connection: Connection) => connection.end('rollback'),
    releaseConnection: (connection: Connection) => connection.release(),
    async destroy() {
      // The writer closes last, and so folds the log into the file.
      await threads.reader.close();
      await threads.inTurn(() => threads.writer.close());
    },
  };
}

export function connectToSqlite(file: string): Database {
  return new Kysely({
    dialect: {
      createDriver: () => createDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
