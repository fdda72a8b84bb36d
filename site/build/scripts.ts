import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { BROWSER_BUNDLE } from '../../components/build/browser-bundle.js';
import { filesIn } from '../../components/build/files.js';
import { gamePages } from './games.js';
import { fingerprint, type Output } from './output.js';
import { LATE_BOOKS } from './phrases.js';

const ENTRIES = 'site/scripts/pages';
const SERVED_ONLY = ['moderate.ts'];
const BOOK = /(?<=site\/phrases\/)[\w-]+(?=\.json)|[\w-]+(?=\/phrases\.ts$)/;

/** An element's `up-front.ts` loads at once what it would otherwise fetch on first use. Pairs has to be light. */
const leaveForLater: Plugin = {
  name: 'leave-for-later',
  setup: (bundler) => bundler.onLoad({ filter: /[\\/]up-front\.ts$/ }, () => ({ contents: '' })),
};

interface Bundle {
  readonly url: string;
  /** The books of phrases that it has the English of, with those that must be there for whatever it loads later. */
  readonly books: readonly string[];
}

/** Both are by the name of a page's entry, or of one of a game's scripts. */
interface Scripts {
  readonly scripts: Record<string, string>;
  readonly books: Record<string, readonly string[]>;
}

/**
 * Writes each page's script. A page has one file, and whatever it loads
 * later with `import()` is another, complete in itself. Shared chunks would mean more requests before play, of
 * small files that compress badly.
 */
export async function buildScripts(output: Output): Promise<Scripts> {
  const bundles = new Map<string, Promise<Bundle>>();

  const bundleLazyImports = (lazy: Bundle[]): Plugin => ({
    name: 'bundle-lazy-imports',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        const later = await bundleOnce(resolve(resolveDir, path.replace(/\.js$/, '.ts')));
        lazy.push(later);
        return { path: `./${basename(later.url)}`, external: true };
      });
    },
  });

  async function bundle(name: string, modules: readonly string[]): Promise<Bundle> {
    const lazy: Bundle[] = [];
    const contents = modules.map((path) => `export * from ${JSON.stringify(resolve(path))};`).join('');
    const { outputFiles, metafile } = await build({
      ...BROWSER_BUNDLE,
      plugins: [bundleLazyImports(lazy), ...(name === 'pairs' ? [leaveForLater] : [])],
      stdin: { contents, resolveDir: '.' },
      conditions: [output.target],
      legalComments: 'none',
      metafile: true,
      write: false,
    });
    const code = outputFiles[0]?.text ?? '';
    const inputs = Object.values(metafile.outputs).flatMap((built) => Object.entries(built.inputs));
    const own = inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput && BOOK.exec(path)?.[0]) || []);
    return {
      url: await output.write(`/assets/js/${name}-${fingerprint(code)}.js`, code),
      books: [...own, ...lazy.flatMap(({ books }) => books).filter((book) => !LATE_BOOKS.includes(book))],
    };
  }

  function bundleOnce(entry: string): Promise<Bundle> {
    if (!bundles.has(entry)) bundles.set(entry, bundle(basename(entry, '.ts'), [entry]));
    return bundles.get(entry) as Promise<Bundle>;
  }

  await output.write('/licences/lit.txt', await readFile('node_modules/lit/LICENSE'));
  const entries = filesIn(ENTRIES).filter(
    (file) => output.target === 'served' || !SERVED_ONLY.includes(file),
  );
  const pages = entries.map(
    async (file) => [basename(file, '.ts'), await bundleOnce(resolve(ENTRIES, file))] as const,
  );
  const games = gamePages().flatMap(({ id, scripts }) =>
    Object.entries(scripts).map(
      async ([name, script]) =>
        [name, await bundle(name, [`components/games/${id}/define.ts`, script])] as const,
    ),
  );
  const all = await Promise.all([...pages, ...games]);
  return {
    scripts: Object.fromEntries(all.map(([name, { url }]) => [name, url])),
    books: Object.fromEntries(all.map(([name, { books }]) => [name, books])),
  };
}
