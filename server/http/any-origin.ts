import type { Router } from '@koa/router';
import type { Middleware } from 'koa';
import { DAY, SECOND } from '../limits.js';

const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Retry-After, Content-Range',
  'Cache-Control': 'no-store',
};

/**
 * Serves a router's routes to pages on any origin, refusals included. A browser lets no other origin read an answer that
 * it asked for with cookies, and none of these routes may change anything on the strength of one. Another method
 * at the same path is left to the routes behind, and stays closed.
 */
export function anyOrigin(router: Router): Middleware {
  const routes = router.routes() as Middleware;
  const middleware: Middleware = (ctx, next) => {
    const preflighted = ctx.method === 'OPTIONS' && ctx.get('access-control-request-method');
    if (!router.match(ctx.path, preflighted || ctx.method).route) return next();
    ctx.set(HEADERS);
    if (!preflighted) return routes(ctx, next) as Promise<void>;
    ctx.set({
      'Access-Control-Allow-Headers': 'Authorization, Content-Type, Range',
      'Access-Control-Max-Age': String(DAY / SECOND),
    });
    ctx.status = 204;
    return Promise.resolve();
  };
  // As on the router's own middleware, so that an app's routes can be listed.
  return Object.assign(middleware, { router });
}
