import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { openStore } from '../../server/store/store.js';
import { emptyLocation } from '../support/arcade.js';
import { scratchFolder } from '../support/scratch.js';
import { CLI, environmentFor } from '../support/server-process.js';
import { row } from './report.js';
import { addGames } from './strain-rows.js';

export const MOST_MEGABYTES = 300;

/** Zero where there is no such process, or no /proc. */
export function peakMegabytes(pid) {
  try {
    return (1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1])) / 1e6;
  } catch {
    return 0;
  }
}

export function serverMemoryRow({ pid }) {
  const value = peakMegabytes(pid);
  if (value) row('Peak memory of the server', { value, unit: ' MB', atMost: MOST_MEGABYTES });
}

async function commandRow(work, location, args) {
  const child = spawn(process.execPath, [CLI, ...args], { env: environmentFor(location), stdio: 'ignore' });
  let value = 0;
  const watch = setInterval(() => (value = Math.max(value, peakMegabytes(child.pid))), 20);
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  clearInterval(watch);
  if (value) row(work, { value, unit: ' MB', atMost: MOST_MEGABYTES });
}

export async function backupRows(engine) {
  const location = await emptyLocation(engine);
  const store = await openStore(location);
  const { id } = await store.players.create({ name: 'Ada', key: 'ada', avatar: 'v1-teal-happy-grin' }, 0);
  await store.close();
  await addGames(location, id, 1000, JSON.stringify(randomBytes(50).toString('hex').repeat(10_000)));
  const file = `${scratchFolder()}/backup.sqlite`;
  await commandRow('Peak memory of a backup of 1,000 games of 1 MB', location, ['backup', file]);
  await commandRow('Peak memory of its restore', await emptyLocation(engine), ['restore', file]);
}
