import { hash, randomBytes } from 'node:crypto';
import type { Context } from 'koa';
import {
  COOKIE_LIFETIME_MS,
  GUEST,
  OFFLINE_COOKIE,
  readProfileCookie,
  type SignedIn,
  writeProfileCookie,
} from '../../components/rules/profile.js';
import { ROUND_LIFETIME_MS } from '../../components/rules/round.js';
import { RECOVERY_COOKIE_MS } from '../limits.js';

const PROFILE_COOKIE = 'pairs-profile';
const PROFILE_COOKIES = new RegExp(`(?:^|;) *${PROFILE_COOKIE}[^;]*`, 'g');
const RECOVERY_COOKIE = 'pairs-recovery';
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
  if (ctx.cookies.get(OFFLINE_COOKIE, UNSIGNED)) writeOfflineCopy(ctx, profile);
  if (!profile) takeCookie(ctx, RECOVERY_COOKIE);
}

function writeOfflineCopy(ctx: Context, profile?: SignedIn): void {
  const value = profile ? writeProfileCookie(profile) : GUEST;
  ctx.cookies.set(OFFLINE_COOKIE, value, { ...UNSIGNED, httpOnly: false });
}

/**
 * Makes the profile cookie's readable copy agree with it. Only a browser that keeps pages has one, and `isWanted` gives it
 * its first. From then on the two are written together, so no kept page is drawn for somebody who has logged out.
 */
export function checkOfflineCopy(ctx: Context, isWanted: boolean): void {
  const copy = ctx.cookies.get(OFFLINE_COOKIE, UNSIGNED);
  const isRight = copy === (ctx.cookies.get(PROFILE_COOKIE, UNSIGNED) ?? GUEST);
  if ((copy || isWanted) && !isRight) writeOfflineCopy(ctx, readProfile(ctx));
}

/** Reads a cookie, and clears it. */
function takeCookie(ctx: Context, name: string): string | undefined {
  const value = ctx.cookies.get(name, UNSIGNED);
  if (value) ctx.cookies.set(name, null, UNSIGNED);
  return value;
}

/** Ties a code to one login of one player, so that it is shown neither to the next, nor after a new password. */
const recoveryPrefix = ({ id, since }: SignedIn): string => `1|${id}|${since}|`;

/** Keeps a new recovery code in the browser until a page shows it, since pages never read the store. */
export function holdRecoveryCode(ctx: Context, login: SignedIn, code: string): void {
  ctx.cookies.set(RECOVERY_COOKIE, recoveryPrefix(login) + code, { ...UNSIGNED, maxAge: RECOVERY_COOKIE_MS });
}

/** The code that is held for whoever is logged in. It is given once, and anyone else's is dropped. */
export function takeRecoveryCode(ctx: Context): string | undefined {
  const value = takeCookie(ctx, RECOVERY_COOKIE);
  const login = value && readProfile(ctx);
  return login && value.startsWith(recoveryPrefix(login)) ? value.split('|').at(-1) : undefined;
}

export const holdsRecoveryCode = (ctx: Context): boolean => ctx.get('cookie').includes(`${RECOVERY_COOKIE}=`);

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
