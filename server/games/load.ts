// The one place where the server's games come together: its own, and those of EXTRA_GAMES.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Rules } from '../../components/rules/game.js';
import { ALL_RULES } from '../../components/rules/registry.js';
import { SECOND } from '../limits.js';
import { OperatorError } from '../refusal.js';
import { refuseClashes } from './clashes.js';
import { describeThrown } from './describe.js';
import { readElements } from './elements.js';
import { guarded } from './guarded.js';
import { ServedCatalogue } from './served-catalogue.js';
import { readExport } from './shape.js';

const PATIENCE_MS = 10 * SECOND;

async function importModule(file: string): Promise<Record<string, unknown>> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`there is no file ${file}`);
  // Were the module to await something that never comes, Node would end without a word.
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    const error = new Error(`it was still loading after ${PATIENCE_MS / SECOND} seconds`);
    timer = setTimeout(reject, PATIENCE_MS, error);
  });
  const loading = import(pathToFileURL(file).href) as Promise<Record<string, unknown>>;
  return Promise.race([loading, tooLate]).finally(() => clearTimeout(timer));
}

/** The built-in games, and those of some modules, whose paths are from the working directory. */
export async function loadCatalogue(paths: readonly string[]): Promise<ServedCatalogue> {
  const bySource = new Map<string, readonly Rules[]>([['the arcade', ALL_RULES]]);
  const elements = [];
  for (const path of paths) {
    try {
      const exported = await importModule(resolve(path));
      const added = readExport(exported.default);
      refuseClashes(added, bySource);
      bySource.set(path, added);
      elements.push(...readElements(exported.elements, resolve(path), added));
    } catch (error) {
      const cause = describeThrown(error).replace(/\.$/, '');
      throw new OperatorError(`EXTRA_GAMES names ${path}, which cannot be used: ${cause}.`);
    }
  }
  return new ServedCatalogue([...bySource.values()].flat().map(guarded), elements);
}
