const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

/** SQLite's own words. Its driver gives no result code for a statement that returns rows. */
const isSqlite = (error: unknown, message: RegExp): boolean =>
  codeOf(error) === 'ERR_SQLITE_ERROR' && message.test((error as Error).message);

const SQLITE_OUTAGE =
  /is locked|readonly database|disk I\/O error|disk is full|unable to open|is malformed|malformed database|not a database|out of memory|locking protocol/;
/** Connection, login, resources, shutdown, system, read-only, privilege, lock and missing database. */
const POSTGRES_OUTAGE = /^(08|28|53|57|58)...$|^(25006|25P03|42501|55P03|55000|3D000)$/;
const NETWORK_OUTAGE = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN)/;
/** The PostgreSQL driver's own errors have no code. */
const DRIVER_OUTAGE = /Connection terminated|timeout exceeded|Query read timeout|not queryable/;

/** Whether an error means that the database is down or cannot be written, rather than that a query is wrong. */
export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  return (
    isSqlite(error, SQLITE_OUTAGE) ||
    [POSTGRES_OUTAGE, NETWORK_OUTAGE].some((pattern) => pattern.test(code)) ||
    (error instanceof Error && DRIVER_OUTAGE.test(error.message))
  );
}

export const isSqliteLocked = (error: unknown): boolean => isSqlite(error, /is locked/);

export const isDuplicate = (error: unknown): boolean =>
  isSqlite(error, /^UNIQUE constraint/) || codeOf(error) === '23505';

/** A deck, room or medium is locked before a row names it, so this is a write for one who was removed a moment ago. */
export const isMissingPlayer = (error: unknown): boolean =>
  isSqlite(error, /^FOREIGN KEY constraint/) || codeOf(error) === '23503';

/** A character that the encoding of a PostgreSQL database does not have. */
export const isUnstorable = (error: unknown): boolean => codeOf(error) === '22P05';
