import type { Middleware } from 'koa';
import { requirePlayer } from './session.js';

/** Goes before `body`, so that a guest is refused with nothing read, inflated or charged to their address. */
export const playersOnly: Middleware = (ctx, next) => {
  requirePlayer(ctx);
  return next();
};
