import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { BROWSER_BUNDLE } from '../../components/build/browser-bundle.js';
import type { Output } from './output.js';

const ENTRIES = 'site/scripts/pages';
const FOLDER = 'assets/js';

/** A page's script, and then all that it imports before it can run. */
function loadedAtOnce({ outputs }: Metafile, entry: string): string[] {
  const files = new Set(Object.keys(outputs).filter((file) => outputs[file]?.entryPoint === entry));
  for (const file of files) {
    for (const { path, kind } of outputs[file]?.imports ?? [])
      if (kind === 'import-statement') files.add(path);
  }
  return [...files].map((file) => `/${file}`);
}

/** Each page is bundled apart: one shared set of chunks would be many small files that compress badly. */
async function bundle(output: Output, entry: string): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: [entry],
    outdir: FOLDER,
    entryNames: '[name]-[hash]',
    chunkNames: '[hash]',
    conditions: [output.target],
    legalComments: 'none',
    splitting: true,
    metafile: true,
    write: false,
  });
  await Promise.all(
    outputFiles.map(({ path, contents }) => output.write(`/${FOLDER}/${basename(path)}`, contents)),
  );
  return loadedAtOnce(metafile, entry);
}

/** Gives the addresses of each page's scripts, by the name of its entry. */
export async function buildScripts(output: Output): Promise<Record<string, string[]>> {
  await output.write('/licences/lit.txt', await readFile('node_modules/lit/LICENSE'));
  const bundles = (await readdir(ENTRIES)).map(
    async (file) => [basename(file, '.ts'), await bundle(output, `${ENTRIES}/${file}`)] as const,
  );
  return Object.fromEntries(await Promise.all(bundles));
}
