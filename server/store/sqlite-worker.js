// One SQLite connection, on a thread of its own. It is JavaScript so that Node can run it with no build.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';

/** @import Sqlite from 'better-sqlite3' */
/** @import { Answer, Question, Setup } from './sqlite-thread.js' */

/** @type {unknown} */
const setup = workerData;
const { driver, file, timeout } = /** @type {Setup} */ (setup);
const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
/** @type {(path: string) => typeof Sqlite} */
const load = createRequire(import.meta.url);
const Driver = load(driver);
const connection = new Driver(file, { timeout });

/** @type {LRUCache<string, Sqlite.Statement>} */
const statements = new LRUCache({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length,
  memoMethod: (text) => connection.prepare(text),
});

/**
 * @param {Question} question
 * @returns {Answer}
 */
function answer({ sql, parameters }) {
  // After some failures, such as a full disk, SQLite has rolled back by itself.
  if (sql === 'rollback' && !connection.inTransaction) return { rows: [] };
  try {
    const statement = statements.memo(sql);
    if (statement.reader) return { rows: statement.all(parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { failure: { message, code } };
  }
}

port.on('message', (/** @type {Question | 'close'} */ question) => {
  if (question !== 'close') return port.postMessage(answer(question));
  connection.close();
  port.close();
});
