import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Context, Middleware } from 'koa';
import type { ArcadeBrand } from '../brands/served.js';
import { sendUpload } from '../http/files.js';
import { languageOf } from '../http/languages.js';
import type { Pages } from '../http/pages.js';
import {
  brandIcon,
  type Icon,
  MANIFEST,
  versionedWorker,
  webManifest,
  WORKER,
} from '../http/web-manifest.js';

/** As site/build/served.ts writes it. */
interface Built {
  readonly worker: string;
  readonly icons: readonly Icon[];
}

/** A file that browsers ask about each time, since its address outlasts a release and a brand. */
function revalidated(type: string, text: string): (ctx: Context) => void {
  const etag = `W/"${hash('sha1', text, 'base64url')}"`;
  const compressed = gzipSync(text);
  return (ctx) => {
    ctx.status = 200;
    ctx.set({ 'Cache-Control': 'no-cache', Vary: 'Accept-Encoding', ETag: etag });
    if (ctx.fresh) return void (ctx.status = 304);
    const isCompressed = ctx.acceptsEncodings('gzip');
    if (isCompressed) ctx.set('Content-Encoding', 'gzip');
    ctx.type = type;
    ctx.body = isCompressed ? compressed : text;
  };
}

/** The service worker, the web manifest and a brand's icon, which follow the settings with no new build. */
export function offlineRoutes(siteDir: string, pages: Pages, brand?: ArcadeBrand): Middleware {
  const built = JSON.parse(readFileSync(join(siteDir, 'offline.json'), 'utf8')) as Built;
  // The server draws no pictures, so a brand's icon stays an SVG.
  const own = brand && {
    address: brand.icon.replace(/[^/]+$/, 'app-icon.svg'),
    file: { type: 'image/svg+xml', content: brandIcon(brand) },
  };
  const icons = own ? [{ src: own.address, sizes: '192x192 512x512', type: own.file.type }] : built.icons;
  let sendWorker: ((ctx: Context) => void) | undefined;

  return async (ctx, next) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') return next() as Promise<void>;
    if (ctx.path === WORKER) {
      ctx.set('Content-Security-Policy', "default-src 'none'; connect-src 'self'");
      sendWorker ??= revalidated('js', versionedWorker(built.worker, pages.digestOfKept()));
      sendWorker(ctx);
    } else if (ctx.path === MANIFEST) {
      const manifest = webManifest(languageOf(ctx)?.code ?? 'en', 'index.php', icons, brand);
      revalidated('application/manifest+json', manifest)(ctx);
    } else if (ctx.path === own?.address) {
      sendUpload(ctx, own.file);
    } else {
      await next();
    }
  };
}
