import { hash, randomBytes } from 'node:crypto';
import type { Context } from 'koa';
import {
  COOKIE_LIFETIME_MS,
  readProfileCookie,
  type SignedIn,
  writeProfileCookie,
} from '../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';

const PROFILE_COOKIE = 'pairs-profile';
const PROFILE_COOKIES = new RegExp(`(?:^|;) *${PROFILE_COOKIE}[^;]*`, 'g');
const SCORED_COOKIE = 'pairs-scored';
const BROWSER_COOKIE = 'pairs-browser';
const BROWSER_COOKIES = new RegExp(`(?:^|;) *${BROWSER_COOKIE}[\\w-]*=([^;]+)`, 'g');

/** `secure` is left unset, so that it follows the request. */
export const COOKIE_OPTIONS = {
  httpOnly: true,
  sameSite: 'lax',
  maxAge: COOKIE_LIFETIME_MS,
  overwrite: true,
} as const;
export const UNSIGNED = { ...COOKIE_OPTIONS, signed: false };

/** Who the browser says that it is. It picks the page's shell, and authorises nothing. */
export function readProfile(ctx: Context): SignedIn | undefined {
  const value = ctx.cookies.get(PROFILE_COOKIE, { signed: true });
  return value ? readProfileCookie(value) : undefined;
}

/** The profile cookie and its signature as they were sent, unchecked. */
export const profileCookies = (ctx: Context): string => String(ctx.get('cookie').match(PROFILE_COOKIES));

/** Sets the profile cookie, or clears it when given none. */
export function writeProfile(ctx: Context, profile?: SignedIn): void {
  ctx.cookies.set(PROFILE_COOKIE, profile && writeProfileCookie(profile), {
    ...COOKIE_OPTIONS,
    signed: true,
  });
  if (!profile && ctx.cookies.get(SCORED_COOKIE, UNSIGNED)) ctx.cookies.set(SCORED_COOKIE, null, UNSIGNED);
}

/** Makes the browser's cookies differ from those that any server has a recent session for. */
export function markScored(ctx: Context): void {
  ctx.cookies.set(SCORED_COOKIE, `1.${randomBytes(6).toString('base64url')}`, UNSIGNED);
}

/** A round's id can be read by anyone who sees it, so it holds this tag rather than the cookie itself. */
const tagOf = (cookie: string): string => hash('sha256', cookie, 'base64url').slice(0, 22);

/** What ties rounds and earlier logins to this browser. They are no part of the session, so they last through logins. */
export function browserTags(ctx: Context): string[] {
  return Array.from(ctx.get('cookie').matchAll(BROWSER_COOKIES), ([, cookie = '']) => tagOf(cookie));
}

/** The browser's cookie, made if need be, and kept alive for longer than any round. */
export function markBrowser(ctx: Context, now: number): string {
  const known = ctx.cookies.get(BROWSER_COOKIE, { signed: false }) ?? '';
  const bornAt = Number(/^1\.(\d+)\.[\w-]{22}$/.exec(known)?.[1] ?? NaN);
  const cookie = Number.isNaN(bornAt) ? `1.${now}.${randomBytes(16).toString('base64url')}` : known;
  const isYoung = now - bornAt < COOKIE_LIFETIME_MS / 2;
  if (!isYoung) ctx.cookies.set(BROWSER_COOKIE, cookie, UNSIGNED);
  return cookie;
}

/** The tag of this browser, for a login. */
export const browserTag = (ctx: Context, now: number): string => tagOf(markBrowser(ctx, now));

/** The tag for a new round. */
export function claimBrowserTag(ctx: Context, now: number): string {
  const cookie = markBrowser(ctx, now);
  const tag = tagOf(cookie);
  // Two first requests at once each make a cookie, and one replaces the other. So each leaves a copy of its own.
  if (!browserTags(ctx).includes(tag)) {
    const options = { ...COOKIE_OPTIONS, signed: false, maxAge: ROUND_LIFETIME_MS };
    ctx.cookies.set(`${BROWSER_COOKIE}-${tag.slice(0, 8)}`, cookie, options);
  }
  return tag;
}
