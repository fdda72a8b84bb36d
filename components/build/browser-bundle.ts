import { readFile } from 'node:fs/promises';
import { type Plugin, transformSync } from 'esbuild';
import { withTokenDefaults } from '../styles/css.js';

export const minifyCss = (css: string): string =>
  transformSync(css, { loader: 'css', minify: true }).code.trim();

const CSS_TAG_ALONE = `import { unsafeCSS } from 'lit'; export const css = ([text]) => unsafeCSS(text);`;

/**
 * esbuild leaves template literals as they are. This drops their indentation, and minifies the CSS ones with the
 * tokens' defaults filled in, so that a bundle carries only the tokens that it uses.
 */
const compactTemplates: Plugin = {
  name: 'compact-templates',
  setup(build) {
    build.onLoad({ filter: /styles[\\/]css\.ts$/ }, () => ({ contents: CSS_TAG_ALONE }));
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8'))
        .replace(/(?<=[=\s[]css`)[^`]*(?=`)/g, (text) => minifyCss(withTokenDefaults(text)))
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
