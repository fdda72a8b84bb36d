import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { minifySync } from 'oxc-minify';
import { BROWSER_BUNDLE } from '../../components/build/browser-bundle.js';

const STYLESHEET = /(?<= css)`\n[^`]*`/g;

/** Leaves the comments and line breaks out of elements' styles. To a minifier of scripts, they are only text. */
export const minifyStyles: Plugin = {
  name: 'minify-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.styles\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replace(STYLESHEET, (sheet) =>
        sheet.replace(/\/\*[^]*?\*\//g, '').replace(/\s*\n\s*/g, ' '),
      ),
    }));
  },
};

/** Has Chromium compile a script on another thread as it arrives, and not each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Gives names that compress better than the bundler's own. */
export function minifyScript(path: string, code: string, isModule: boolean): string {
  const options = { module: isModule, compress: { target: BROWSER_BUNDLE.target } };
  const { code: minified, errors } = minifySync(path, code, options);
  if (errors.length) throw new Error(`${path} cannot be minified: ${errors[0]?.message}`);
  return COMPILE_HINT + minified;
}
