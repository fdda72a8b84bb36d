import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const COMPONENTS = join(import.meta.dirname, '..');

/** What macOS and Windows leave in folders. */
const LITTER = /^\.|^(Thumbs\.db|desktop\.ini)$/i;

/** The names in a folder of the source. */
export const filesIn = (folder: string): string[] => readdirSync(folder).filter((name) => !LITTER.test(name));
