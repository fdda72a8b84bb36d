import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { withTokenDefaults } from '../styles/css.js';
import { BROWSER_BUNDLE } from './browser-bundle.js';
import { COMPONENTS } from './files.js';
import { listGames } from './games.js';
import { ELEMENT_LOCALES, localeFiles, readJsonFiles } from './locales.js';
import { type Declaration, manifest } from './manifest.js';
import { nativeCss } from './native-css.js';
import { themesCss } from './tokens.js';

/** The files that are both in the package and on the site, by name. */
export async function sharedFiles(elements: readonly Declaration[]): Promise<Record<string, string>> {
  const available = {
    languages: Object.keys(readJsonFiles(ELEMENT_LOCALES)),
    games: listGames().map(({ id }) => id),
  };
  // With no imports or exports it loads from any script tag, classic or module.
  const { outputFiles } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: [join(COMPONENTS, 'script-tag.ts')],
    define: { LOCALE_FILES: JSON.stringify(available) },
    format: 'iife',
    charset: 'ascii',
    write: false,
  });
  const games = listGames().map(({ element }) => element);
  const reserve = readFileSync(join(COMPONENTS, 'styles/reserve.css'), 'utf8');
  return {
    ...localeFiles(),
    'pairs-elements.js': outputFiles[0]?.text ?? '',
    'themes.css': themesCss(),
    'native.css': nativeCss(),
    'reserve.css': withTokenDefaults(reserve.replace('each-game:', `:is(${games.join(', ')}):`)),
    'custom-elements.json': JSON.stringify(manifest(elements), null, 2),
  };
}
