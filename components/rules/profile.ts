import { readFace } from './faces/face.js';

export interface Profile {
  readonly name: string;
  /** A face's code. */
  readonly avatar: string;
}

/** What the profile cookie holds. */
export interface SignedIn extends Profile {
  /** When this browser was signed in, in milliseconds since 1970. It tells one login from the next. */
  readonly since: number;
  /** Outlasts a rename, and is never given to another. A cookie from release 1 has none. */
  readonly id?: string;
  /** Whether this browser has just made the profile, so that its guest's things are theirs. */
  readonly isNew?: boolean;
}

/** What stands in place of an id where nobody is logged in. */
export const GUEST = 'guest';

/** A copy of the profile cookie that scripts can read, or `GUEST`. Pages that are kept for offline play are drawn by it. */
export const OFFLINE_COOKIE = 'pairs-offline';

export const COOKIE_LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

/** Version 1 of the profile cookie's value. The last two fields are optional. */
export function writeProfileCookie({ name, avatar, since, id, isNew }: SignedIn): string {
  return `1|${encodeURIComponent(name)}|${avatar}|${since}|${id ?? ''}${isNew ? '|new' : ''}`;
}

export function readProfileCookie(value: string): SignedIn | undefined {
  const [version, name, avatar = '', since, id, mark] = value.split('|');
  if (version !== '1' || !name || !readFace(avatar)) return undefined;
  try {
    return {
      name: decodeURIComponent(name),
      avatar,
      since: Number(since),
      id: id || undefined,
      isNew: mark === 'new',
    };
  } catch {
    return undefined;
  }
}
