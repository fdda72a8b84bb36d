// One SQLite connection, on a thread of its own. It is JavaScript so that Node can run it with no build.
import { parentPort, workerData } from 'node:worker_threads';
import { DatabaseSync } from '@photostructure/sqlite';
import { LRUCache } from 'lru-cache';

/** @import { StatementSyncInstance } from '@photostructure/sqlite' */
/** @import { Answer, Question, Setup } from './sqlite-thread.js' */

/** @type {unknown} */
const setup = workerData;
const { file, timeout } = /** @type {Setup} */ (setup);
const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
const connection = new DatabaseSync(file, { timeout });

/** @type {LRUCache<string, { statement: StatementSyncInstance, hasRows: boolean }>} */
const statements = new LRUCache({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length,
  memoMethod(text) {
    const statement = connection.prepare(text);
    return { statement, hasRows: statement.columns().length > 0 };
  },
});

/**
 * @param {Question} question
 * @returns {Answer}
 */
function answer({ sql, parameters }) {
  // After some failures, such as a full disk, SQLite has rolled back by itself.
  if (sql === 'rollback' && !connection.isTransaction) return { rows: [] };
  try {
    const { statement, hasRows } = statements.memo(sql);
    // As PostgreSQL's driver does.
    const values = parameters.map((value) => value ?? null);
    if (hasRows) return { rows: statement.all(...values) };
    return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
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
