import { hash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../components/rules/catalogue.js';
import { GUEST } from '../../components/rules/profile.js';
import type { Config } from '../config.js';
import { profileCookies, readProfile } from './cookies.js';
import { prefixOf } from './languages.js';
import { type Fills, Shells } from './shells.js';

interface Rendered {
  readonly body: Buffer;
  readonly headers: Record<string, string>;
}

const ENCODERS = {
  br: (html: string) => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (html: string) => gzipSync(html),
  identity: (html: string) => Buffer.from(html),
};

type Encoding = keyof typeof ENCODERS;

/** A page repeats its address for each language, so a longer one loses its query there. */
const LONGEST_ADDRESS = 1000;

const originOf = (url?: string): string | undefined => url && new URL(url).origin;

/** Answers with a shell, filled for the visitor. It never touches the store. */
export class Pages {
  private readonly shells: Shells;
  /** Checking a cookie's signature and compressing cost more than all else, so each is done once for a visitor. */
  private readonly rendered = new LRUCache<string, Rendered>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ body }, key) => body.length + key.length,
  });

  /** As JSON. */
  private readonly games: string;

  constructor(
    siteDir: string,
    { games }: Catalogue,
    private readonly config: Pick<Config, 'publicUrl' | 'matchUpSprites'>,
  ) {
    this.games = JSON.stringify(games);
    this.shells = new Shells(siteDir, originOf(config.matchUpSprites));
  }

  has(route: string): boolean {
    return this.shells.has(route);
  }

  /** A page as it usually is. */
  show(ctx: Context, route: string): void {
    const address = ctx.url.length > LONGEST_ADDRESS ? ctx.path : ctx.url;
    const key = `${route}\n${prefixOf(ctx)}\n${address}\n${ctx.get('accept-encoding')}\n${profileCookies(ctx)}`;
    let page = this.rendered.get(key);
    if (!page) this.rendered.set(key, (page = this.render(ctx, route, { address })));
    ctx.set(page.headers);
    ctx.status = 200;
    if (ctx.fresh) ctx.status = 304;
    else ctx.body = page.body;
  }

  /** A page with a message of its own. */
  showWith(ctx: Context, route: string, status: number, fills: Fills): void {
    // What was asked for may be no page at all.
    const address = route === '/error/' ? '/index.php' : route;
    const { body, headers } = this.render(ctx, route, { address, ...fills });
    ctx.set({ ...headers, 'Cache-Control': 'no-store' });
    ctx.status = status;
    ctx.body = body;
  }

  private render(ctx: Context, route: string, fills: Fills): Rendered {
    // A request that has looked at the session knows better than the cookie that it came with.
    const profile = 'session' in ctx.state && !ctx.state.session ? undefined : readProfile(ctx);
    const shell = this.shells.get(route, profile ? 'player' : 'guest', prefixOf(ctx));
    const html = shell.fill({
      ...profile,
      id: profile ? profile.id : GUEST,
      isNew: profile?.isNew ? 'true' : '',
      typedName: profile?.name,
      typedAvatar: profile?.avatar,
      games: this.games,
      sprites: this.config.matchUpSprites,
      origin: originOf(this.config.publicUrl),
      ...fills,
    });
    const encoding = (['br', 'gzip'].find((name) => ctx.acceptsEncodings(name)) ?? 'identity') as Encoding;
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': shell.contentSecurityPolicy,
      'Referrer-Policy': 'same-origin',
      'Cache-Control': 'private, no-cache',
      Vary: 'Accept-Encoding, Cookie',
      ETag: `W/"${hash('sha1', html, 'base64url')}"`,
      ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
    };
    // Copied, because zlib's result is a view that would keep a larger buffer alive in the cache.
    return { body: Buffer.from(ENCODERS[encoding](html)), headers };
  }
}
