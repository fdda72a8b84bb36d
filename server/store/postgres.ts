import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database } from './schema.js';

const PATIENCE_MS = 5000;

/**
 * A query that times out may still run. Were it a `begin`, later writes on that connection would be acknowledged
 * and never committed. So after any error that is not the database's own answer, the connection is thrown away.
 */
function discardedOnDoubt(client: pg.PoolClient): PostgresPoolClient {
  let doubt: Error | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (doubt) throw doubt;
    try {
      return await client.query(text, values);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) doubt = error as Error;
      throw error;
    }
  }
  // Kysely's type also covers cursors, which the store does not use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(doubt) };
}

/** `patient` lifts the time limit on a statement, for commands that move a whole arcade. */
export function connectToPostgres(url: string, patient = false): Database {
  const types = new pg.TypeOverrides();
  // Every whole number here is far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    // The planner takes a rank for a long query, and would spend longer compiling it than running it.
    options: '-c jit=off',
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
  const connect = async (): Promise<PostgresPoolClient> => discardedOnDoubt(await pool.connect());
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}
