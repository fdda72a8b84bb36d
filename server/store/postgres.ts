import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { allowedAddresses, type PostgresAddress } from './postgres-tls.js';
import type { Database } from './schema.js';

const PATIENCE_MS = 5000;

/** The planner takes a rank for a long query, and would spend longer compiling it than running it. */
const NO_JIT = 'set local jit = off;';
/** A server that freezes in mid-transaction must not hold the boards' lock against the others. */
const TIME_LIMITS = `set local lock_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = ${PATIENCE_MS};`;

export interface PostgresOptions {
  /** Lifts the time limits, for migrations and for commands that move a whole arcade. */
  readonly patient?: boolean;
}

interface Connection {
  query(text: string, values: unknown[]): Promise<pg.QueryResult>;
  release(): void;
}

/**
 * A query that times out may still run. Were it a `begin`, later writes on that connection would be acknowledged
 * and never committed. So after any error that is not the database's own answer, the connection is thrown away.
 */
function discardedOnDoubt(client: pg.PoolClient): Connection {
  let doubt: Error | undefined;
  return {
    async query(text, values) {
      if (doubt) throw doubt;
      try {
        return await client.query(text, values);
      } catch (error) {
        if (!(error instanceof pg.DatabaseError)) doubt = error as Error;
        throw error;
      }
    },
    release: () => client.release(doubt),
  };
}

/** Settings go with each transaction: a pooler refuses them at login, and shares out the sessions. */
function withSettings({ query, release }: Connection, settings: string): Connection {
  return {
    query: (text, values) =>
      query(/^(begin|start transaction)/.test(text) ? `${text}; ${settings}` : text, values),
    release,
  };
}

export function connectToPostgres(address: PostgresAddress, { patient }: PostgresOptions = {}): Database {
  const types = new pg.TypeOverrides();
  // Every whole number here is far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    ...address,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    ...(!patient && { query_timeout: 2 * PATIENCE_MS }),
  });
  // A dropped connection is replaced on next use, and its query fails by itself. Unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const settings = patient ? NO_JIT : NO_JIT + TIME_LIMITS;
  // Kysely's type also covers cursors, which the store does not use.
  const connect = async (): Promise<PostgresPoolClient> =>
    withSettings(discardedOnDoubt(await pool.connect()), settings) as unknown as PostgresPoolClient;
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
}

async function failureAt(address: PostgresAddress): Promise<Error | undefined> {
  const db = connectToPostgres(address);
  try {
    await sql`select 1`.execute(db);
    return undefined;
  } catch (error) {
    return error as Error;
  } finally {
    await db.destroy();
  }
}

/** Whether a failure may be down to using TLS, or to not using it. */
const isAboutTls = ({ message }: Error): boolean => /SSL|TLS|certificate|pg_hba\.conf/.test(message);

const TLS_ADVICE = 'Name the authority of its certificate with sslrootcert=<file>, or choose another sslmode';

/** The first way to connect that the URL allows and the server takes. It holds until the next start. */
export async function findAddress(url: string): Promise<PostgresAddress> {
  const [first, second] = allowedAddresses(url);
  const failure = await failureAt(first);
  if (!failure) return first;
  // After any other failure, such as a wrong password, a second way would only hide the cause.
  if (!isAboutTls(failure)) throw failure;
  if (!second) throw new Error(`${failure.message}. ${TLS_ADVICE}`, { cause: failure });
  return second;
}

/** Only UTF8 holds every nickname. SQL_ASCII does too, by storing whatever bytes it is given. */
export async function narrowEncoding(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  return rows.map((row) => row.server_encoding).find((name) => !['UTF8', 'SQL_ASCII'].includes(name));
}
