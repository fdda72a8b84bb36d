import { hash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import { GUEST } from '../../components/rules/profile.js';
import type { ServedBrand } from '../brands/served.js';
import type { Config } from '../config.js';
import type { Services } from '../use-cases/services.js';
import {
  checkOfflineCopy,
  holdsRecoveryCode,
  profileCookies,
  readProfile,
  takeRecoveryCode,
} from './cookies.js';
import { type ExtraPage, extraPages } from './extra-pages.js';
import { type FormQuery, readFormQuery, searchOf } from './form-query.js';
import { languageOf, prefixOf } from './languages.js';
import { privacyFills, type PrivacySettings } from './privacy.js';
import { type Fills, Shells } from './shells.js';

interface Rendered {
  readonly body: Buffer;
  readonly headers: Record<string, string>;
}

const ENCODERS = {
  br: (html: string) => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
  gzip: (html: string) => gzipSync(html),
  identity: (html: string) => Buffer.from(html),
};

type Encoding = keyof typeof ENCODERS;

/** A page repeats its address for each language, so a longer one loses its query there. */
const LONGEST_ADDRESS = 1000;

/** Where the build puts a page's other shells, which have no address of their own. */
const VARIANTS = '/variants/';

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

  private readonly extraPages: ReadonlyMap<string, ExtraPage>;

  /** By language. */
  private readonly privacy: ReadonlyMap<string, Fills>;

  constructor(
    siteDir: string,
    private readonly settings: PrivacySettings & Pick<Config, 'publicUrl'> & Pick<Services, 'catalogue'>,
    /** The whole arcade's. */
    readonly brand?: ServedBrand,
  ) {
    this.games = JSON.stringify(settings.catalogue.games);
    this.extraPages = extraPages(settings.catalogue);
    this.privacy = privacyFills(siteDir, settings);
    this.shells = new Shells(siteDir, originOf(settings.matchUpSprites));
  }

  has(route: string): boolean {
    return this.extraPages.has(route) || (this.shells.has(route) && !route.startsWith(VARIANTS));
  }

  /** A page as it usually is. */
  show(ctx: Context, route: string, fills: Fills = {}, brand = this.brand): void {
    const extra = this.extraPages.get(route);
    if (extra) return this.show(ctx, extra.route, { ...fills, ...extra.fills }, brand);
    const address = ctx.url.length > LONGEST_ADDRESS ? ctx.path + searchOf(readFormQuery(ctx)) : ctx.url;
    const isToKeep = this.isToKeep(ctx, route);
    checkOfflineCopy(ctx, isToKeep);
    const recoveryCode = !isToKeep && this.recoveryCodeFor(ctx, route);
    if (recoveryCode) return this.showWith(ctx, route, 200, { ...fills, address, recoveryCode }, brand);
    const visitor = isToKeep ? 'either' : profileCookies(ctx);
    const key = `${route}\n${prefixOf(ctx)}\n${address}\n${ctx.get('accept-encoding')}\n${visitor}\n${JSON.stringify(fills)}\n${brand?.icon}`;
    let page = this.rendered.get(key);
    if (!page) this.rendered.set(key, (page = this.render(ctx, route, { ...fills, address }, brand)));
    ctx.set(page.headers);
    ctx.status = 200;
    if (ctx.fresh) ctx.status = 304;
    else ctx.body = page.body;
  }

  /** A page with a message of its own, which no cache keeps. */
  showWith(ctx: Context, route: string, status: number, fills: Fills, brand = this.brand): void {
    // What was asked for may be no page at all.
    const address = route === '/error/' ? '/index.php' : route + searchOf(readFormQuery(ctx));
    const { body, headers } = this.render(ctx, route, { address, ...fills }, brand);
    ctx.set({ ...headers, 'Cache-Control': 'no-store' });
    ctx.status = status;
    ctx.body = body;
  }

  /** Changes with all that the pages which a service worker keeps can show. */
  digestOfKept(): string {
    const { matchUpSprites, publicUrl, registration } = this.settings;
    const shown = [this.games, matchUpSprites, publicUrl, registration, this.brand?.icon, this.brand?.css];
    return this.shells.digestOf('either') + JSON.stringify(shown);
  }

  /** Whether the service worker is asking, for a page that it can show to anyone. */
  private isToKeep(ctx: Context, route: string): boolean {
    return ctx.get('pairs-shell') === 'either' && this.shells.has(route, 'either');
  }

  /** A new code is shown once, so it waits for a page that has a place for it and that somebody will see. */
  private recoveryCodeFor(ctx: Context, route: string): string | undefined {
    if (!holdsRecoveryCode(ctx) || ctx.method !== 'GET') return undefined;
    const hasPlace = this.shells.get(route, 'player', prefixOf(ctx)).hasSlot('recoveryCode');
    return hasPlace ? takeRecoveryCode(ctx) : undefined;
  }

  /** The registration page has a shell for when it is closed, and one for when a password is required. */
  private variantOf(route: string, isGuest: boolean, { invite, needs }: FormQuery): string {
    if (route !== '/registration.php') return route;
    if (isGuest && this.settings.registration === 'closed' && !invite)
      return `${VARIANTS}registration-closed/`;
    return needs ? `${VARIANTS}registration-with-password/` : route;
  }

  private render(ctx: Context, route: string, fills: Fills, brand?: ServedBrand): Rendered {
    // A request that has looked at the session knows better than the cookie that it came with.
    const hasEnded = 'session' in ctx.state && !ctx.state.session;
    const isToKeep = this.isToKeep(ctx, route);
    const profile = hasEnded || isToKeep ? undefined : readProfile(ctx);
    const query = readFormQuery(ctx);
    const shell = this.shells.get(
      this.variantOf(route, !profile, query),
      isToKeep ? 'either' : profile ? 'player' : 'guest',
      prefixOf(ctx),
      brand?.scope,
    );
    const html = shell.fill(
      {
        ...profile,
        id: profile ? profile.id : GUEST,
        isNew: profile?.isNew ? 'true' : '',
        typedName: profile?.name,
        typedAvatar: profile?.avatar,
        games: this.games,
        sprites: this.settings.matchUpSprites,
        origin: originOf(this.settings.publicUrl),
        registration: this.settings.registration,
        ...query,
        search: searchOf(query),
        ...(route === '/privacy/' && this.privacy.get(languageOf(ctx)?.code ?? 'en')),
        ...fills,
      },
      brand,
    );
    const encoding = (['br', 'gzip'].find((name) => ctx.acceptsEncodings(name)) ?? 'identity') as Encoding;
    const headers = {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': shell.policyFor(brand),
      'Referrer-Policy': 'same-origin',
      'Cache-Control': isToKeep ? 'no-store' : 'private, no-cache',
      Vary: 'Accept-Encoding, Cookie',
      ETag: `W/"${hash('sha1', html, 'base64url')}"`,
      ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
    };
    // Copied, because zlib's result is a view that would keep a larger buffer alive in the cache.
    return { body: Buffer.from(ENCODERS[encoding](html)), headers };
  }
}
