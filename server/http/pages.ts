import { hash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../../components/rules/catalogue.js';
import { GUEST } from '../../components/rules/profile.js';
import { profileCookies, readProfile } from './cookies.js';
import { type Audience, type Fills, loadShells, type Shell } from './shells.js';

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

/** Answers with a shell, filled for the visitor. It never touches the store. */
export class Pages {
  private readonly shells: Record<Audience, Map<string, Shell>>;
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
    private readonly sprites?: string,
  ) {
    this.games = JSON.stringify(games);
    const origin = sprites && new URL(sprites).origin;
    this.shells = {
      guest: loadShells(siteDir, 'guest', origin),
      player: loadShells(siteDir, 'player', origin),
    };
  }

  has(route: string): boolean {
    return this.shells.guest.has(route);
  }

  /** A page as it usually is. */
  show(ctx: Context, route: string): void {
    const key = `${route}\n${ctx.get('accept-encoding')}\n${profileCookies(ctx)}`;
    let page = this.rendered.get(key);
    if (!page) this.rendered.set(key, (page = this.render(ctx, route, {})));
    ctx.set(page.headers);
    ctx.status = 200;
    if (ctx.fresh) ctx.status = 304;
    else ctx.body = page.body;
  }

  /** A page with a message of its own. */
  showWith(ctx: Context, route: string, status: number, fills: Fills): void {
    const { body, headers } = this.render(ctx, route, fills);
    ctx.set({ ...headers, 'Cache-Control': 'no-store' });
    ctx.status = status;
    ctx.body = body;
  }

  private render(ctx: Context, route: string, fills: Fills): Rendered {
    // A request that has looked at the session knows better than the cookie that it came with.
    const profile = 'session' in ctx.state && !ctx.state.session ? undefined : readProfile(ctx);
    const shell = this.shells[profile ? 'player' : 'guest'].get(route) as Shell;
    const html = shell.fill({
      ...profile,
      id: profile ? profile.id : GUEST,
      isNew: profile?.isNew ? 'true' : '',
      typedName: profile?.name,
      typedAvatar: profile?.avatar,
      games: this.games,
      sprites: this.sprites,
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
