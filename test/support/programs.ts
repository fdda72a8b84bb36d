import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** The first of some programs that is installed, by name or by full path. */
export function findProgram(...candidates) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return candidates
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
}

/** The `skip` option for tests that need something. CI never skips. */
export function skipWithout(found, what) {
  if (!found && process.env.CI) throw new Error(`CI needs ${what}.`);
  return found ? false : `needs ${what}, which is not installed`;
}

export const isRoot = process.getuid?.() === 0;
