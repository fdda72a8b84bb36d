import type { Middleware } from 'koa';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Allowance } from '../limits.js';
import { Refusal, tooMany } from '../refusal.js';

const READING = new Set(['GET', 'HEAD', 'OPTIONS']);

/** Applies a guard to every request that could change something. */
export function onWrites(guard: Middleware): Middleware {
  return (ctx, next) => (READING.has(ctx.method) ? next() : guard(ctx, next)) as Promise<void>;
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

/** Counts an attempt from an address on this server, and refuses it once the allowance is spent. */
export function addressLimit(
  { count, windowMs }: Allowance,
  what: string,
): (address: string, amount?: number) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: count, duration: windowMs / 1000 });
  return async (address, amount) => {
    await limiter.consume(address, amount).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooMany(`${what} from this address`, msBeforeNext);
    });
  };
}
