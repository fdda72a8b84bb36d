import { readFileSync } from 'node:fs';
import { withoutFollowing } from '../../components/build/follows.js';
import { nativeCss } from '../../components/build/native-css.js';
import { readTokens, tokenTable } from '../../components/build/tokens.js';
import { fillIn } from '../../components/styles/css.js';

/** A page's CSS: as much of `native.css` as its content needs, then the sheets of `site/styles`. It is inlined. */
export function pageCss(content: string, sheets: readonly string[] = [], ofGame?: string): string {
  const native = nativeCss({
    forms: /<(input|select|textarea)\b/.test(content),
    print: !sheets.includes('game'),
  });
  const own = ['page', ...sheets, ...(ofGame ? [ofGame] : [])].map((name) =>
    readFileSync(`site/styles/${name}.css`, 'utf8'),
  );
  const tokens = tokenTable(readTokens());
  return withoutFollowing([native, ...own.map((sheet) => fillIn(sheet, tokens))].join('\n'));
}
