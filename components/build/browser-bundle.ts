import { readFile } from 'node:fs/promises';
import { type Plugin, transformSync } from 'esbuild';

export const minifyCss = (css: string): string =>
  transformSync(css, { loader: 'css', minify: true }).code.trim();

/** esbuild leaves template literals as they are. This minifies the CSS ones, and drops the indentation of all. */
const compactTemplates: Plugin = {
  name: 'compact-templates',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8'))
        .replace(/(?<=[=\s[]css`)[^`]*(?=`)/g, minifyCss)
        .replace(/\n\s+/g, '\n'),
    }));
  },
};

/** What every bundle for the browser is built with. */
export const BROWSER_BUNDLE = {
  bundle: true,
  minify: true,
  format: 'esm' as const,
  target: 'es2022',
  charset: 'utf8' as const,
  plugins: [compactTemplates],
};
