import { readFileSync } from 'node:fs';
import { withoutFollowing } from '../../components/build/follows.js';
import { nativeCss } from '../../components/build/native-css.js';
import { readTokens, tokenTable } from '../../components/build/tokens.js';
import { fillIn } from '../../components/styles/css.js';

const TOKENS = tokenTable(readTokens());
const made = new Map<string, string>();

/** A page's CSS: as much of `native.css` as its content needs, then the sheets of `site/styles`. It is inlined. */
export function pageCss(content: string, sheets: readonly string[] = [], ofGame?: string): string {
  const parts = { forms: /<(input|select|textarea)\b/.test(content), print: !sheets.includes('game') };
  const names = ['page', ...sheets, ...(ofGame ? [ofGame] : [])];
  const key = JSON.stringify([parts, names]);
  if (!made.has(key)) {
    const own = names.map((name) => fillIn(readFileSync(`site/styles/${name}.css`, 'utf8'), TOKENS));
    made.set(key, withoutFollowing([nativeCss(parts), ...own].join('\n')));
  }
  return made.get(key) as string;
}
