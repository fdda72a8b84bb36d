import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files.js';

export const COMPONENTS = join(import.meta.dirname, '..');

/** The tag of every element: a folder with a file of its own name is one. */
export function listTags(): string[] {
  return filesIn(COMPONENTS).filter((folder) => existsSync(join(COMPONENTS, folder, `${folder}.ts`)));
}
