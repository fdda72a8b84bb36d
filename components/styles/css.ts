import { css as litCss } from 'lit';
import { CORE_TOKENS } from './tokens.generated.js';

/** By name, without `--pairs-`: a token's default, and how it follows from the tokens that a page has set. */
export type TokenTable = Readonly<Record<string, readonly [value: string, follows?: string]>>;

const REST_OF_DECLARATION = /var\(--pairs-[^;}]*/g;
const TOKEN = /var\(--pairs-([\w-]+)(?:,((?:[^()]|\([^()]*\))+))?\)/g;

/**
 * Each token becomes: the page's value, or else what follows from the page's other tokens, or else its default. What
 * follows is a private property of the same rule, which is invalid, and so passed over, until the page sets all that
 * it names. A fallback that is written out takes the place of the default.
 */
export function fillIn(text: string, tokens: TokenTable): string {
  return text.replace(REST_OF_DECLARATION, (declaration) => {
    let followers = '';
    const fill = (part: string): string =>
      part.replace(TOKEN, (use, name: string, fallback?: string) => {
        const [value, follows] = tokens[name] ?? [];
        if (!value) return use;
        const last = fallback ? fill(fallback) : value;
        if (follows) followers += `;--_${name}:${follows}`;
        return `var(--pairs-${name},${follows ? `var(--_${name},${last})` : last})`;
      });
    return fill(declaration) + followers;
  });
}

/** Gives every core token in a stylesheet its default, so that a page need set none. */
export const withTokenDefaults = (text: string): string => fillIn(text, CORE_TOKENS);

/** A `css` tag that knows a game's own tokens as well as the core ones. */
export function cssWith(own: TokenTable): typeof litCss {
  return (texts, ...values) => {
    // Filled in as one text, since a declaration may go on after a value.
    const filled = fillIn(texts.join('\0'), { ...CORE_TOKENS, ...own }).split('\0');
    return litCss(Object.assign(filled, { raw: texts.raw }), ...values);
  };
}

/** Lit's `css` tag, with the core tokens' defaults filled in. */
export const css = cssWith({});
