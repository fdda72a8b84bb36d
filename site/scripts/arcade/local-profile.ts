import { checkNickname } from '../../../components/rules/nickname.js';
import {
  COOKIE_LIFETIME_MS,
  readProfileCookie,
  type SignedIn,
  writeProfileCookie,
} from '../../../components/rules/profile.js';

/** The root of the static arcade. Scripts are two folders below it. */
export const BASE = new URL('../../', import.meta.url);

/** A cookie is also sent to the paths under its own, where another arcade may live. */
const COOKIE = `pairs-profile-${BASE.pathname.replace(/[^\w-]/g, '_')}`;

export function readProfile(): SignedIn | undefined {
  const cookie = document.cookie.split('; ').find((each) => each.startsWith(`${COOKIE}=`));
  const profile = readProfileCookie(cookie?.slice(COOKIE.length + 1) ?? '');
  if (!profile || !checkNickname(profile.name).ok) return undefined;
  // A cookie of release 1 has no id, so its time becomes one.
  return { ...profile, id: profile.id ?? String(profile.since) };
}

/** Sets the profile, or clears it when given none. */
export function writeProfile(profile?: SignedIn): void {
  const [value, seconds] = profile ? [writeProfileCookie(profile), COOKIE_LIFETIME_MS / 1000] : ['', 0];
  document.cookie = `${COOKIE}=${value}; path=${BASE.pathname}; max-age=${seconds}; samesite=lax`;
}
