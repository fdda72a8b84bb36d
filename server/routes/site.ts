import { join } from 'node:path';
import type { Router } from '@koa/router';
import type { Middleware } from 'koa';
import { faceSvg } from '../../components/rules/faces/art.js';
import { readFace } from '../../components/rules/faces/face.js';
import { BuiltFiles } from '../http/built-files.js';
import { markBrowser } from '../http/cookies.js';
import type { Pages } from '../http/pages.js';
import { currentPlayer, moderatorsOnly } from '../http/session.js';

const FOR_EVER = 'public, max-age=31536000, immutable';
const MODERATE = '/moderate/';

/** The one page that needs the session. */
export function moderatorsPage(router: Router, pages: Pages): void {
  router.get(
    MODERATE,
    (ctx, next) => (currentPlayer(ctx) ? next() : ctx.redirect('/login/')),
    moderatorsOnly,
    (ctx) => pages.showWith(ctx, MODERATE, 200, {}),
  );
}

/** All that is served without the store: pages, built files and avatars. */
export function siteRoutes(siteDir: string, pages: Pages, now: () => number): Middleware {
  const files = new BuiltFiles(join(siteDir, 'public'));

  return async (ctx, next) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') return next() as Promise<void>;
    const path = ctx.path === '/' ? '/index.php' : ctx.path;
    if (path === '/room' || path === '/room/') return ctx.redirect('/rooms/');
    if (pages.has(path) && path !== '/error/' && path !== MODERATE) {
      // Ahead of the first round, which then needs no cookie of its own.
      if (!ctx.get('cookie')) markBrowser(ctx, now());
      return pages.show(ctx, path);
    }
    if (pages.has(`${path}/`)) return ctx.redirect(`${path}/${ctx.search}`);

    // These are public and the same for everyone, so other sites may load them.
    const headers = { 'Access-Control-Allow-Origin': '*', 'Cache-Control': FOR_EVER };
    const face = readFace(/^\/avatars\/(.+)\.svg$/.exec(path)?.[1] ?? '');
    if (face) {
      ctx.set(headers);
      ctx.type = 'svg';
      ctx.body = faceSvg(face);
    } else if (files.has(path)) {
      // Only names under /assets/ change with their content.
      ctx.set({
        ...headers,
        ...(!path.startsWith('/assets/') && { 'Cache-Control': 'public, max-age=600' }),
      });
      files.send(ctx, path);
    } else {
      await next();
    }
  };
}
