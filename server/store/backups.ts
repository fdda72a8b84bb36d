// A backup is a SQLite file, whichever database it came from, and can be restored into either.
import { chmodSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DatabaseSync, type DatabaseSyncOptions } from '@photostructure/sqlite';
import { OperatorError } from '../refusal.js';
import { copyArcade } from './copy.js';
import { isSqliteLocked } from './failures.js';
import { type Location, openDatabase } from './open.js';
import type { Progress } from './schema.js';
import { SqliteThread } from './sqlite-thread.js';
import { sqliteFile } from './sqlite.js';

const LOCK_WAIT_MS = 5000;

/** Runs statements on a connection of their own. A prepared one would keep the file open until it was collected. */
function runOn(file: string, statements: string, options: DatabaseSyncOptions = {}): void {
  const connection = new DatabaseSync(file, options);
  try {
    connection.exec(statements);
  } finally {
    connection.close();
  }
}

async function isIntact(file: string): Promise<boolean> {
  const thread = new SqliteThread(file);
  const { rows } = await thread.ask('pragma quick_check').finally(() => thread.close());
  return (rows[0] as { quick_check: string }).quick_check === 'ok';
}

async function withScratchFolder(parent: string, work: (folder: string) => Promise<void>): Promise<void> {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(parent, '.pairs-arcade-'));
  await work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

async function copyBetween(from: Location, to: Location, progress: Progress): Promise<void> {
  const source = await openDatabase(from, { patient: true });
  try {
    const target = await openDatabase(to, { patient: true });
    await copyArcade(source, target, progress).finally(() => target.destroy());
  } finally {
    await source.destroy();
  }
}

/** Copies the rows of a SQLite arcade that may be in use, as of one instant and with no trace of deleted ones. */
async function snapshot(file: string, copy: string, progress: Progress): Promise<void> {
  const options = { readOnly: true, timeout: LOCK_WAIT_MS };
  try {
    runOn(file, 'select secret from arcade', options);
    progress(0, 1);
    runOn(file, `vacuum into '${copy.replaceAll("'", "''")}'`, options);
    if (!(await isIntact(copy))) throw new Error('it is damaged');
    progress(1, 1);
  } catch (error) {
    throw new OperatorError(`${file} cannot be read as an arcade: ${(error as Error).message}.`, {
      cause: error,
    });
  }
}

/** Writes a backup, while the arcade goes on serving. The file appears only once it is whole. */
export function backUp(location: Location, file: string, progress: Progress): Promise<void> {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Name a new file.`);
  return withScratchFolder(dirname(file), async (dataDir) => {
    const partial = sqliteFile(dataDir);
    if (location.databaseUrl) await copyBetween(location, { dataDir }, progress);
    else await snapshot(sqliteFile(location.dataDir), partial, progress);
    // One file, with no log beside it.
    runOn(partial, 'pragma journal_mode = delete');
    chmodSync(partial, 0o600);
    renameSync(partial, file);
  });
}

/** Scores that a running server took from now on would be left behind. */
export function refuseIfInUse(file: string): void {
  try {
    runOn(file, 'pragma locking_mode = exclusive; begin exclusive; commit');
  } catch (error) {
    if (isSqliteLocked(error)) throw new OperatorError('The arcade is in use. Stop the server first.');
    // A file too damaged to open is the very one to replace.
  }
}

function setAside(file: string, aside: string): void {
  refuseIfInUse(file);
  for (const suffix of ['', '-wal', '-shm'])
    if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
}

/** Makes a backup the arcade. Gives the name that the SQLite file it replaces is kept under, if there was one. */
export async function restore(
  location: Location,
  file: string,
  progress: Progress,
  now: number,
): Promise<string | undefined> {
  const current = sqliteFile(location.dataDir);
  const aside = !location.databaseUrl && existsSync(current) ? `${current}.replaced-${now}` : undefined;
  await withScratchFolder(location.databaseUrl ? tmpdir() : location.dataDir, async (dataDir) => {
    // The work is done on a copy, since opening an older backup migrates it.
    await snapshot(file, sqliteFile(dataDir), location.databaseUrl ? () => undefined : progress);
    if (location.databaseUrl) return copyBetween({ dataDir }, location, progress);
    await (await openDatabase({ dataDir })).destroy();
    if (aside) setAside(current, aside);
    // A log left by a file that was deleted would be replayed into this one.
    for (const suffix of ['-wal', '-shm']) rmSync(current + suffix, { force: true });
    renameSync(sqliteFile(dataDir), current);
  });
  return aside;
}
