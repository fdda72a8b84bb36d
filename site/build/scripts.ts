import { readFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { BROWSER_BUNDLE } from '../../components/build/browser-bundle.js';
import { SITE_BOOKS } from './languages.js';
import { minifyScript, minifyStyles } from './minify.js';
import type { Output } from './output.js';
import { pageFile } from './page-folders.js';

/** Their code goes to browsers, so their licences are served. */
const LIBRARIES = ['lit', 'chardet', 'csv-parse', 'entities', 'fflate', 'htmlparser2', 'hucre', 'mediabunny'];

const FOLDER = '/assets/js';

export interface Script {
  readonly url: string;
  /** The files that it imports at once: the code that it shares with what it loads later. */
  readonly preloads: readonly string[];
  /** Itself, and then all that it imports, at once or later. */
  readonly files: readonly string[];
  /** The books of phrases that it imports, at once or later. A game that is fetched later may bring its own. */
  readonly books: readonly string[];
}

export type ScriptOf = (folder: string, game?: string, isStandalone?: boolean) => Promise<Script>;

const urlOf = (path: string): string => `${FOLDER}/${basename(path)}`;

const bookIn = (file: string): string | undefined =>
  basename(file) === 'phrases.ts' ? basename(dirname(file)) : SITE_BOOKS.get(file);

const GAME_PHRASES = 'site/scripts/play/game-phrases.ts';
const GAME = /^components\/games\/[^/]+\/define\.ts$/;

function booksOf({ inputs, outputs }: Metafile, entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files)
    for (const { path } of outputs[file]?.imports ?? [])
      if (!(GAME_PHRASES in inputs && GAME.test(outputs[path]?.entryPoint ?? ''))) files.add(path);
  return [...files]
    .flatMap((file) => Object.entries(outputs[file]?.inputs ?? {}))
    .flatMap(([source, { bytesInOutput }]) => (bytesInOutput && bookIn(source)) || []);
}

/** Pages share no chunks with each other: that would mean many small files before play, which compress badly. */
async function bundle(output: Output, folder: string, game?: string, isStandalone = false): Promise<Script> {
  const main = pageFile(folder, 'main.ts', game);
  if (!main) throw new Error(`site/pages/${folder} has no main.ts.`);
  const modules = game ? [`components/games/${game}/define.ts`, main] : [main];
  const name = game ? `${folder}-${game}` : folder;
  const { outputFiles, metafile } = await build({
    ...BROWSER_BUNDLE,
    stdin: { contents: modules.map((path) => `import './${path}';`).join(''), resolveDir: '.' },
    conditions: [output.target],
    // A game's own page has no deck to read aloud.
    dropLabels: folder === 'game' ? ['SPEECH'] : [],
    plugins: [minifyStyles],
    // One classic script needs no CORS, so it runs in a sandboxed frame from any host, and inside a downloaded file.
    ...(isStandalone ? { format: 'iife' } : { splitting: true }),
    outdir: 'js',
    entryNames: `${name}-[hash]`,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  await Promise.all(
    outputFiles.map(({ path, text }) => output.write(urlOf(path), minifyScript(path, text, !isStandalone))),
  );
  const files = Object.entries(metafile.outputs);
  const [path, { imports }] = files.find(([, file]) => file.entryPoint === '<stdin>') as (typeof files)[0];
  return {
    url: urlOf(path),
    preloads: imports.flatMap((each) => (each.kind === 'import-statement' ? urlOf(each.path) : [])),
    files: [...new Set([path, ...Object.keys(metafile.outputs)])].map(urlOf),
    books: booksOf(metafile, path),
  };
}

/** A classic script that belongs to no page, as text. `define` gives values to its global constants. */
export async function bundleAlone(entry: string, define?: Record<string, string>): Promise<string> {
  const options = { ...BROWSER_BUNDLE, format: 'iife', legalComments: 'none', write: false } as const;
  const { outputFiles } = await build({ ...options, entryPoints: [entry], define });
  return outputFiles.map(({ text }) => text).join('');
}

/** Gives a function that writes a page's script when it is first asked for, so that a build has only its own pages'. */
export async function buildScripts(output: Output): Promise<ScriptOf> {
  for (const name of LIBRARIES)
    await output.write(`/licences/${name}.txt`, await readFile(`node_modules/${name}/LICENSE`));
  const scripts: Record<string, Promise<Script>> = {};
  return (folder, game, isStandalone) =>
    (scripts[`${folder}/${game}`] ??= bundle(output, folder, game, isStandalone));
}
