import { existsSync, readdirSync } from 'node:fs';

/** What macOS and Windows leave in folders. */
const LITTER = /^\.|^(Thumbs\.db|desktop\.ini)$/i;

/** The names in a folder of the source, which need not exist. */
export const filesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => !LITTER.test(name)) : [];
