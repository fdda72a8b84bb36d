// An embed may be in anybody's frame, and a page that acts on a session in nobody's.
import type { Context } from 'koa';
import { readProfile } from './cookies.js';

const POLICY = 'Content-Security-Policy';
const NO_FRAMES = "; frame-ancestors 'none'";
/** With `public`, no cookie is ever added to the answer. */
export const SAME_FOR_EVERYONE = 'public, no-cache';

const changePolicy = (ctx: Context, change: (policy: string) => string): void =>
  ctx.set(POLICY, change(ctx.response.get(POLICY)));

/** Browsers say so only to secure origins. */
export const isForFrame = (ctx: Context): boolean =>
  ['iframe', 'frame', 'embed', 'object'].includes(ctx.get('sec-fetch-dest'));

/** `show` answers with a page, and finds no cookie to read. */
export function showAsEmbed(ctx: Context, origin: string, show: () => void): void {
  delete ctx.req.headers.cookie;
  show();
  // In a sandbox the page's origin is null, and not every browser matches 'self' then. A policy can name no IPv6 address.
  const own = /^https?:\/\/[\w.:-]+$/.test(origin) ? `'self' ${origin}` : "'self'";
  changePolicy(ctx, (policy) => policy.replace(NO_FRAMES, '').replaceAll("'self'", own));
  ctx.set({ 'Cache-Control': SAME_FOR_EVERYONE, Vary: 'Accept-Encoding' });
}

/**
 * For a page whose first script leaves for its embed when it is framed. Where the browser does not say what it asks for, a
 * frame must be able to load that script. A frame on another site has no cookies, so only the guest's page need allow it.
 */
export function letFrameLeave(ctx: Context): void {
  ctx.vary('Sec-Fetch-Dest');
  if (!ctx.get('sec-fetch-dest') && !readProfile(ctx))
    changePolicy(ctx, (policy) => policy.replace(NO_FRAMES, ''));
}
