import { type CSSResult, unsafeCSS } from 'lit';
import { TOKEN_DEFAULTS } from './tokens.generated.js';

/** Gives every `var(--pairs-*)` its default, so that an element needs no stylesheet. */
export function withTokenDefaults(text: string): string {
  return text.replace(
    /var\(--pairs-([\w-]+)\)/g,
    (_, name: string) => `var(--pairs-${name},${TOKEN_DEFAULTS[name]})`,
  );
}

/** Lit's `css` tag, with the tokens' defaults filled in. */
export function css([text = '']: TemplateStringsArray): CSSResult {
  return unsafeCSS(withTokenDefaults(text));
}
