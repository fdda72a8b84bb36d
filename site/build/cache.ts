import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename } from 'node:fs/promises';
import { fingerprint, writeWithFolders } from './files.js';

const FOLDER = 'node_modules/.cache/pairs-arcade';

/** Keeps the result of slow work on a file from one build to the next, while the file and the recipe are the same. */
export async function cached(
  source: string | Uint8Array,
  recipe: object,
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  const path = `${FOLDER}/${fingerprint(fingerprint(source) + JSON.stringify(recipe))}`;
  if (existsSync(path)) return readFile(path);
  const made = await make();
  // A build that is interrupted must not leave half a file under the real name.
  const temporary = `${path}.${randomUUID()}`;
  await writeWithFolders(temporary, made);
  await rename(temporary, path);
  return made;
}
