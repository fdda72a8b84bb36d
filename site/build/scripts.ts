import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BROWSER_BUNDLE } from '../../components/build/browser-bundle.js';
import { filesIn } from '../../components/build/files.js';
import { gamePages } from './games.js';
import { fingerprint, type Output } from './output.js';

const ENTRIES = 'site/scripts/pages';

/**
 * Gives the address of each page's script, by the name of its entry or its game. A page has one file, and whatever it loads
 * later with `import()` is another, complete in itself. Shared chunks would mean more requests before play, of
 * small files that compress badly.
 */
export async function buildScripts(output: Output): Promise<Record<string, string>> {
  const bundles = new Map<string, Promise<string>>();

  const bundleLazyImports: Plugin = {
    name: 'bundle-lazy-imports',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        return {
          path: `./${basename(await bundleOnce(resolve(resolveDir, path.replace(/\.js$/, '.ts'))))}`,
          external: true,
        };
      });
    },
  };

  async function bundle(name: string, modules: readonly string[]): Promise<string> {
    const contents = modules.map((path) => `export * from ${JSON.stringify(resolve(path))};`).join('');
    const { outputFiles } = await build({
      ...BROWSER_BUNDLE,
      plugins: [bundleLazyImports],
      stdin: { contents, resolveDir: '.' },
      conditions: [output.target],
      legalComments: 'none',
      write: false,
    });
    const code = outputFiles[0]?.text ?? '';
    return output.write(`/assets/js/${name}-${fingerprint(code)}.js`, code);
  }

  function bundleOnce(entry: string): Promise<string> {
    if (!bundles.has(entry)) bundles.set(entry, bundle(basename(entry, '.ts'), [entry]));
    return bundles.get(entry) as Promise<string>;
  }

  await output.write('/licences/lit.txt', await readFile('node_modules/lit/LICENSE'));
  const pages = filesIn(ENTRIES).map(
    async (file) => [basename(file, '.ts'), await bundleOnce(resolve(ENTRIES, file))] as const,
  );
  const games = gamePages().map(async ({ id, modules }) => [id, await bundle(id, modules)] as const);
  return Object.fromEntries(await Promise.all([...pages, ...games]));
}
