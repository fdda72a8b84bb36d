import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export type Audience = 'guest' | 'player';

/** Text for a shell's slots, by name. A slot with none is left empty. */
export type Fills = Readonly<Record<string, string | number | undefined>>;

const SLOT = /@@([a-zA-Z]+)@@/;

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"'\0]/g, (character) => `&#${character.charCodeAt(0)};`);

function inlineHashes(html: string, tag: 'style' | 'script'): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}(?: [^>]*)?>([^]*?)</${tag}>`, 'g'));
  const texts = new Set(Array.from(blocks, ([, text]) => text ?? '').filter(Boolean));
  return [...texts].map((text) => `'sha256-${hash('sha256', text, 'base64')}'`);
}

/** A page as Eleventy rendered it, with slots for the little that depends on the request. */
export class Shell {
  readonly contentSecurityPolicy: string;
  /** Text and slot names, in turn. */
  private readonly pieces: readonly string[];

  constructor(html: string, spritesOrigin?: string) {
    this.pieces = html.split(SLOT);
    const showsSprites = spritesOrigin && html.includes('@@sprites@@');
    // The deck maker shows pictures and sounds that have not left the browser.
    const media = html.includes(' data-local-media') ? "'self' blob:" : "'self'";
    this.contentSecurityPolicy = [
      "default-src 'none'",
      ["script-src 'self'", ...inlineHashes(html, 'script')].join(' '),
      ["style-src 'self'", ...inlineHashes(html, 'style')].join(' '),
      showsSprites ? `img-src ${media} ${spritesOrigin}` : `img-src ${media}`,
      `media-src ${media}`,
      "font-src 'self'",
      "connect-src 'self'",
      "form-action 'self'",
      "base-uri 'none'",
      "frame-ancestors 'none'",
    ].join('; ');
  }

  fill(fills: Fills): string {
    return this.pieces
      .map((piece, index) => (index % 2 ? escapeHtml(String(fills[piece] ?? '')) : piece))
      .join('');
  }
}

/** Every shell of a built site in one language, by route. */
export function loadShells(
  siteDir: string,
  audience: Audience,
  spritesOrigin?: string,
  prefix = '',
): Map<string, Shell> {
  const folder = join(siteDir, 'shells', prefix, audience);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(html|php)$/.test(file),
  );
  return new Map(
    files.map((file) => [
      `/${file.replaceAll(sep, '/').replace(/index\.html$/, '')}`,
      new Shell(readFileSync(join(folder, file), 'utf8'), spritesOrigin),
    ]),
  );
}
