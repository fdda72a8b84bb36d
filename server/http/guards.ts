import type { Context, Middleware } from 'koa';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Allowance } from '../limits.js';
import { Refusal, tooMany } from '../refusal.js';

const READING = new Set(['GET', 'HEAD', 'OPTIONS']);

/** Whether a request could change something. */
export const isWrite = (ctx: Context): boolean => !READING.has(ctx.method);

export function onWrites(guard: Middleware): Middleware {
  return (ctx, next) => (isWrite(ctx) ? guard(ctx, next) : next()) as Promise<void>;
}

/** Browsers send `Sec-Fetch-Site` only to HTTPS and localhost; elsewhere `Origin` tells. With neither it is no browser. */
export function sameOriginOnly(publicUrl?: string): Middleware {
  const hostOf = (url = ''): string | undefined => (URL.canParse(url) ? new URL(url).host : undefined);
  return (ctx, next) => {
    const site = ctx.get('sec-fetch-site');
    const origin = ctx.get('origin');
    const host = hostOf(origin);
    // The Host header itself: `ctx.host` would believe a client's X-Forwarded-Host.
    const isOwnHost = host !== undefined && [ctx.get('host').toLowerCase(), hostOf(publicUrl)].includes(host);
    const isOwn = site ? site === 'same-origin' || site === 'none' : !origin || isOwnHost;
    if (!isOwn) throw new Refusal('cross-origin', 'That request came from another site.');
    return next();
  };
}

/** Counts attempts by key on this server, and refuses them once the allowance is spent. */
export function limitByKey(
  { count, windowMs }: Allowance,
  what: string,
): (key: string, amount?: number) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: count, duration: windowMs / 1000 });
  return async (key, amount) => {
    await limiter.consume(key, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooMany(what, msBeforeNext);
    });
  };
}

export const addressLimit = (allowance: Allowance, what: string): ReturnType<typeof limitByKey> =>
  limitByKey(allowance, `${what} from this address`);

/** Charges a request for so many bytes, and refuses it if they are more than was left. */
export type Meter = (ctx: Context, bytes: number) => Promise<void>;

/** `keyOf` says whose allowance a request spends. It is first asked before the body is read, and may refuse. */
export function byteMeter(
  allowance: Allowance,
  what: string,
  keyOf: (ctx: Context) => string | number,
): Meter {
  const limit = limitByKey(allowance, what);
  return (ctx, bytes) => limit(String(keyOf(ctx)), bytes);
}
