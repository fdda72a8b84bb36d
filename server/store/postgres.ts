import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Database } from './schema.js';

const PATIENCE_MS = 5000;

/** `patient` lifts the time limit on a statement, for commands that move a whole arcade. */
export function connectToPostgres(url: string, patient = false): Database {
  const types = new pg.TypeOverrides();
  // Every whole number here is far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    // A server that freezes in mid-transaction must not hold the boards' lock against the others.
    ...(!patient && {
      query_timeout: 2 * PATIENCE_MS,
      lock_timeout: PATIENCE_MS,
      idle_in_transaction_session_timeout: PATIENCE_MS,
    }),
  });
  // A dropped connection is replaced on next use, and its query fails by itself. Unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
