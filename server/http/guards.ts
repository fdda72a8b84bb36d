import type { Context, Middleware } from 'koa';
import { Refusal } from '../refusal.js';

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
    if (!isOwn) throw new Refusal('cross-origin');
    return next();
  };
}

/** A link to a room or a deck may be posted in public, and what it leads to must not become searchable. */
export const keepOutOfSearch: Middleware = (ctx, next) => {
  if (/^\/(api\/|room\/|decks\/play\/|embed\/|oembed$)/.test(ctx.path)) ctx.set('X-Robots-Tag', 'noindex');
  return next();
};
