import { readFileSync } from 'node:fs';
import { accessStyles } from '../../components/styles/base.styles.js';
import { buttonStyles } from '../../components/styles/button.styles.js';
import { withTokenDefaults } from '../../components/styles/css.js';

/** A page's CSS: what all pages share, then the sheets of `site/styles` that it names. It is inlined. */
export function pageCss(sheets: readonly string[] = [], ofGame?: string): string {
  const own = ['page', ...sheets, ...(ofGame ? [ofGame] : [])].map((name) =>
    readFileSync(`site/styles/${name}.css`, 'utf8'),
  );
  return [accessStyles.cssText, buttonStyles.cssText, ...own.map(withTokenDefaults)].join('\n');
}
