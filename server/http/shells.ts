import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { brandFills, shellFor, withBrandStyle } from '../brands/markup.js';
import type { BrandScope, ServedBrand } from '../brands/served.js';

/** A shell for `either` is nobody's. It has the parts of both, and a script that picks, so a service worker may keep it. */
export type Audience = 'guest' | 'player' | 'either';

/** Text for a shell's slots, by name. A slot with none is left empty. */
export type Fills = Readonly<Record<string, string | number | undefined>>;

const SLOT = /@@([a-zA-Z]+)@@/;
const MOST_SHELLS = 100;

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"'\0]/g, (character) => `&#${character.charCodeAt(0)};`);

const hashSource = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;

function inlineHashes(html: string, tag: 'style' | 'script'): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}(?: [^>]*)?>([^]*?)</${tag}>`, 'g'));
  const texts = new Set(Array.from(blocks, ([, text]) => text ?? '').filter(Boolean));
  return [...texts].map(hashSource);
}

/** A page as Eleventy rendered it, with slots for the little that depends on the request. */
export class Shell {
  private readonly contentSecurityPolicy: string;
  /** Text and slot names, in turn. */
  private readonly pieces: readonly string[];

  constructor(built: string, scope?: BrandScope, spritesOrigin?: string) {
    const html = shellFor(built, scope);
    this.pieces = html.split(SLOT);
    const showsSprites = spritesOrigin && html.includes('@@sprites@@');
    // The deck maker and the theme editor show pictures and sounds that have not left the browser.
    const media = html.includes(' data-local-media') ? "'self' blob: data:" : "'self'";
    this.contentSecurityPolicy = [
      "default-src 'none'",
      ["script-src 'self'", ...inlineHashes(html, 'script')].join(' '),
      ["style-src 'self'", ...inlineHashes(html, 'style')].join(' '),
      showsSprites ? `img-src ${media} ${spritesOrigin}` : `img-src ${media}`,
      `media-src ${media}`,
      "font-src 'self'",
      "connect-src 'self'",
      "frame-src 'self'",
      ...(html.includes('<link rel="manifest"') ? ["manifest-src 'self'"] : []),
      "form-action 'self'",
      "base-uri 'none'",
      "frame-ancestors 'none'",
    ].join('; ');
  }

  hasSlot(name: string): boolean {
    return this.pieces.includes(name);
  }

  policyFor(brand?: ServedBrand): string {
    const policy = this.contentSecurityPolicy;
    return brand ? policy.replace("style-src 'self'", `$& ${hashSource(brand.css)}`) : policy;
  }

  /** The brand is of the scope that this shell was made for. */
  fill(fills: Fills, brand?: ServedBrand): string {
    const texts = { ...fills, ...(brand && brandFills(brand)) };
    const html = this.pieces
      .map((piece, index) => (index % 2 ? escapeHtml(String(texts[piece] ?? '')) : piece))
      .join('');
    return brand ? withBrandStyle(html, brand) : html;
  }
}

/** Each shell's file, by its language's prefix, its audience and its route, as in `/fr/guest/login/`. */
export function shellFiles(siteDir: string): Map<string, string> {
  const root = join(siteDir, 'shells');
  return new Map(
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(html|php)$/.test(file))
      .map((file) => [`/${file.replaceAll(sep, '/').replace(/index\.html$/, '')}`, join(root, file)]),
  );
}

/** A built site's shells. Each is read when it is first asked for: all of them, in nine languages, would take 60 MB. */
export class Shells {
  private readonly files: ReadonlyMap<string, string>;
  private readonly shells: LRUCache<string, Shell, { file: string; scope?: BrandScope }>;

  constructor(siteDir: string, spritesOrigin?: string) {
    this.files = shellFiles(siteDir);
    this.shells = new LRUCache({
      max: MOST_SHELLS,
      memoMethod: (_key, _stale, { context }) =>
        new Shell(readFileSync(context.file, 'utf8'), context.scope, spritesOrigin),
    });
  }

  has(route: string, audience: Audience = 'guest'): boolean {
    return this.files.has(`/${audience}${route}`);
  }

  /** Changes with any of an audience's shells. */
  digestOf(audience: Audience): string {
    const names = [...this.files.keys()].filter((name) => name.includes(`/${audience}/`)).sort();
    return names.map((name) => hash('sha1', readFileSync(this.files.get(name) as string))).join();
  }

  /** In English, where the prefix's language has no such page. */
  get(route: string, audience: Audience, prefix: string, scope?: BrandScope): Shell {
    const english = `/${audience}${route}`;
    const file = (this.files.get(prefix + english) ?? this.files.get(english)) as string;
    return this.shells.memo(`${scope} ${file}`, { context: { file, scope } });
  }
}
