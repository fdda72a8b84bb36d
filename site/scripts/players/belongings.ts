// All that a page keeps in the browser is under the id of one player, or of the guest.
import { arcade } from '#arcade';
import { ownPrefix, store, stored, storedNames } from '../../../components/elements/core/storage.js';
import { GUEST } from '../../../components/rules/profile.js';

/** A cookie of release 1 has no id, so this stands in until the page has checked in. */
export const UNKNOWN = 'unknown';

/** Whom this page was drawn for. */
export const ownerId = (): string => (arcade.player ? (arcade.player.id ?? UNKNOWN) : GUEST);

export const ownKey = (name: string, id = ownerId()): string => ownPrefix(arcade.storagePrefix, id) + name;

/** Adds a list to any that is there; anything else stays as it is. */
export function keepAlso(key: string, value: unknown): boolean {
  const there = stored(key);
  return store(key, Array.isArray(there) && Array.isArray(value) ? there.concat(value) : (there ?? value));
}

/** The original goes only once the copy is kept. */
export function move(from: string, to: string): void {
  if (keepAlso(to, stored(from))) store(from, undefined);
}

/** Hands all of somebody's things to this page's owner. */
export function takeOver(id: string): void {
  for (const name of storedNames(ownKey('', id))) move(ownKey(name, id), ownKey(name));
}

const HEIRS = `${arcade.storagePrefix}heirs`;

/** Each profile that a guest has made here, in order. */
export const heirs = (): string[] => [stored(HEIRS) ?? []].flat().map(String);

export function takeOverFromGuest(): void {
  takeOver(GUEST);
  keepAlso(HEIRS, [ownerId()]);
}

/** The ids that have something in this browser. */
export function owners(): string[] {
  return [...new Set(storedNames(`${arcade.storagePrefix}player:`).map((name) => name.split(':')[0] ?? ''))];
}

export function forgetOwner(): void {
  for (const name of storedNames(ownKey(''))) store(ownKey(name), undefined);
}
