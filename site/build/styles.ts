import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nativeCss } from '../../components/build/native-css.js';
import { readTokenFile, readTokens, tokenTable } from '../../components/build/tokens.js';
import { fillIn } from '../../components/styles/css.js';
import { ROOT_FORMULAS, withoutFormulas } from './following.js';

const TOKENS = tokenTable([...readTokens(), ...readTokenFile('site/styles/tokens.json')]);
const made = new Map<string, string>();

/** A sheet, with each sheet that it imports in place. */
const readSheet = (path: string): string =>
  readFileSync(path, 'utf8').replace(/@import '(.+)';/g, (_, other: string) =>
    readSheet(join(dirname(path), other)),
  );

/** What a page adds when it has a brand. */
export const brandPageCss = (): string => fillIn(readSheet('site/styles/brand.css'), TOKENS);

/** A page's CSS, which is inlined: as much of `native.css` as it needs, then `page.css`, then its own sheet. */
export function pageCss(content: string, sheet?: string): string {
  const isGame = content.includes(' class="game"');
  // A script may draw fields that the shell has not, except round a game.
  const parts = { forms: !isGame || /<(input|select|textarea)\b/.test(content), print: !isGame };
  const key = JSON.stringify([parts, sheet]);
  if (!made.has(key)) {
    const own = ['site/styles/page.css', sheet ?? []].flat().map((path) => fillIn(readSheet(path), TOKENS));
    made.set(key, ROOT_FORMULAS + withoutFormulas([nativeCss(parts), ...own].join('\n')));
  }
  return made.get(key) as string;
}
