const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code);

const SQLITE_OUTAGE = /^SQLITE_(BUSY|LOCKED|READONLY|IOERR|FULL|CANTOPEN|CORRUPT|NOTADB|NOMEM|PROTOCOL)/;
/** Connection, login, resources, shutdown, system, read-only, privilege, lock and missing database. */
const POSTGRES_OUTAGE = /^(08|28|53|57|58)...$|^(25006|25P03|42501|55P03|55000|3D000)$/;
const NETWORK_OUTAGE = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENET|ENOTFOUND|EAI_AGAIN)/;
/** The PostgreSQL driver's own errors have no code. */
const DRIVER_OUTAGE = /Connection terminated|timeout exceeded|Query read timeout|not queryable/;

/** Whether an error means that the database is down or cannot be written, rather than that a query is wrong. */
export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  return (
    [SQLITE_OUTAGE, POSTGRES_OUTAGE, NETWORK_OUTAGE].some((pattern) => pattern.test(code)) ||
    (error instanceof Error && DRIVER_OUTAGE.test(error.message))
  );
}

export const isDuplicate = (error: unknown): boolean =>
  ['SQLITE_CONSTRAINT_UNIQUE', '23505'].includes(codeOf(error));

/** A deck, room or medium is locked before a row names it, so this is a write for one who was removed a moment ago. */
export const isMissingPlayer = (error: unknown): boolean =>
  ['SQLITE_CONSTRAINT_FOREIGNKEY', '23503'].includes(codeOf(error));

/** A character that the encoding of a PostgreSQL database does not have. */
export const isUnstorable = (error: unknown): boolean => codeOf(error) === '22P05';
