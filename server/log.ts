import { destination, type Logger, pino, stdTimeFunctions } from 'pino';

/** JSON lines on standard output, gathered for a tenth of a second so that a busy server is not a write a request. */
export function createLog(): Logger {
  return pino(
    { base: undefined, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ sync: false, minLength: 8192, periodicFlush: 100 }),
  );
}
