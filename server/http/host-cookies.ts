// Any neighbour under a shared domain, such as cloudapp.azure.com, can set a cookie for this host, unless its name
// starts with `__Host-`. Browsers take that name only over TLS. The rest of the server knows the plain names alone.
import type { Context, Middleware } from 'koa';
import { COOKIE_LIFETIME_MS } from '../../components/rules/profile.js';

const PREFIX = '__Host-';
/** Starts the id of a session that never had a plain name, so one that comes under a plain name was planted. */
export const ISSUED_OVER_TLS = 'tls.';

const nameOf = (cookie: string): string => cookie.slice(0, cookie.indexOf('='));

const keep = (cookie: string, seconds: number): string =>
  `${cookie}; path=/; max-age=${seconds}; samesite=lax; secure; httponly`;

/** The request's cookies under their plain names. A browser's old ones count only until it has a prefixed one. */
function readCookies(ctx: Context): { cookies: string[]; areOld: boolean } {
  const sent = ctx.get('cookie').split(/; */);
  const own = sent.filter((cookie) => cookie.startsWith(`${PREFIX}pairs-`));
  if (own.length) return { cookies: own.map((cookie) => cookie.slice(PREFIX.length)), areOld: false };
  const isOld = (cookie: string): boolean =>
    /^pairs-(session|profile(\.sig)?|browser[\w-]*)=[!-~]+$/.test(cookie) &&
    !cookie.includes(`=${ISSUED_OVER_TLS}`);
  return { cookies: sent.filter(isOld), areOld: true };
}

/** Over TLS, gives every cookie the prefix, and moves a browser's old cookies to their new names. */
export const hostCookies: Middleware = async (ctx, next) => {
  if (!ctx.secure) return next() as Promise<void>;
  const { cookies, areOld } = readCookies(ctx);
  ctx.req.headers.cookie = cookies.join('; ');
  await next();
  const set = [ctx.res.getHeader('set-cookie') ?? []].flat().map(String);
  // A shared cache may keep a public answer, and must not hand out anyone's cookies with it.
  const old = areOld && !ctx.response.get('cache-control')?.includes('public') ? cookies : [];
  // Of two with one name a browser keeps the later, so these come first, and the first that was sent comes last.
  const moved = old.map((cookie) => keep(cookie, COOKIE_LIFETIME_MS / 1000)).reverse();
  ctx.set('Set-Cookie', [
    ...[...moved, ...set].map((cookie) => PREFIX + cookie),
    ...old.map((cookie) => keep(`${nameOf(cookie)}=`, 0)),
  ]);
};
