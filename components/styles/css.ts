import { css as litCss, type CSSResult } from 'lit';
import { TOKEN_DEFAULTS } from './tokens.generated.js';

/** Gives every `var(--pairs-*)` its default, so that an element needs no stylesheet. */
export function withTokenDefaults(text: string): string {
  return text.replace(/var\(--pairs-([\w-]+)\)/g, (use, name: string) =>
    name in TOKEN_DEFAULTS ? `var(--pairs-${name},${TOKEN_DEFAULTS[name]})` : use,
  );
}

/** Lit's `css` tag, with the tokens' defaults filled in. */
export function css(texts: TemplateStringsArray, ...values: readonly (CSSResult | number)[]): CSSResult {
  return litCss(Object.assign(texts.map(withTokenDefaults), { raw: texts.raw }), ...values);
}
