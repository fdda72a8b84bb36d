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
}

export const COOKIE_LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

/** Version 1 of the profile cookie's value. */
export function writeProfileCookie({ name, avatar, since }: SignedIn): string {
  return `1|${encodeURIComponent(name)}|${avatar}|${since}`;
}

export function readProfileCookie(value: string): SignedIn | undefined {
  const [version, name, avatar = '', since] = value.split('|');
  if (version !== '1' || !name || !readFace(avatar)) return undefined;
  try {
    return { name: decodeURIComponent(name), avatar, since: Number(since) };
  } catch {
    return undefined;
  }
}
