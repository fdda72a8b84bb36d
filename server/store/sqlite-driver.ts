import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { OperatorError } from '../refusal.js';

/**
 * The driver's package holds its binaries, so it needs no install script, which npm 12 would not run. It crashes on
 * Node 20, which therefore gets the last release that has a binary to download for it.
 */
const DRIVER = process.version.startsWith('v20.') ? 'better-sqlite3-node20' : 'better-sqlite3';

const require = createRequire(import.meta.url);

export function openSqliteFile(file: string, options?: Sqlite.Options): Sqlite.Database {
  try {
    const Driver = require(DRIVER) as typeof Sqlite;
    return new Driver(file, options);
  } catch (error) {
    if (!/^Cannot find module|^Could not locate the bindings/.test((error as Error).message)) throw error;
    throw new OperatorError(
      'SQLite’s driver is not installed. Use Node 22 or later, or install again with scripts allowed and GitHub or a C++ compiler within reach.',
      { cause: error },
    );
  }
}

/** Where another thread can load the driver from. Throws if it cannot be loaded. */
export function findDriver(): string {
  openSqliteFile(':memory:').close();
  return require.resolve(DRIVER);
}
