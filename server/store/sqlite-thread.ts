import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';

export interface Setup {
  readonly file: string;
  readonly timeout: number;
}

export interface Question {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type Answer =
  QueryResult<unknown> | { readonly failure: { readonly message: string; readonly code?: string } };

interface Asker {
  readonly resolve: (result: QueryResult<unknown>) => void;
  readonly reject: (error: Error) => void;
}

/** Writes wait in turn for a lock that is held from outside, so each does not wait long. */
const LOCK_WAIT_MS = 500;
/** Small, since the system caches the file too, and every commit empties the reader's cache. */
const CACHE_KIB = 4000;

/** SQLite works, and waits for locks and disks, synchronously. On a thread of its own it holds up no page. */
export class SqliteThread {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  /** Answers come in the order of the questions. */
  private readonly askers: Asker[] = [];
  private ending?: Error;

  constructor(file: string) {
    this.worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: { file, timeout: LOCK_WAIT_MS } satisfies Setup,
      execArgv: [],
      // Not piped to the server's own, where a pipe would turn a failed write into a crash.
      stdout: true,
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    this.worker.on('message', (answer: Answer) => {
      const asker = this.askers.shift();
      if ('failure' in answer) asker?.reject(Object.assign(new Error(), answer.failure));
      else asker?.resolve(answer);
    });
    this.worker.on('error', (error: Error) => {
      this.ending = error;
      for (const { reject } of this.askers.splice(0)) reject(error);
    });
    // If the file cannot be read, the next question says so.
    for (const pragma of [`cache_size = -${CACHE_KIB}`, 'secure_delete = on'])
      this.ask(`pragma ${pragma}`).catch(() => undefined);
  }

  ask(sql: string, parameters: readonly unknown[] = []): Promise<QueryResult<unknown>> {
    if (this.ending) return Promise.reject(this.ending);
    return new Promise((resolve, reject) => {
      this.worker.postMessage({ sql, parameters } satisfies Question);
      this.askers.push({ resolve, reject });
    });
  }

  /** What has been asked is still answered. The driver lets go of the file only as its statements go, with the thread. */
  async close(): Promise<void> {
    this.ending ??= new Error('The database is closed.');
    this.worker.postMessage('close');
    await this.exited;
  }
}
