// All that a page keeps in the browser is under the id of one player, or of the guest.
import { arcade } from '#arcade';
import { ownPrefix, type SafeStorage } from '../../../components/platform/storage.js';
import { isRecord } from '../../../components/rules/game.js';
import { GUEST } from '../../../components/rules/profile.js';

/** A cookie of release 1 has no id, so this stands in until the session has been checked. */
export const UNKNOWN = 'unknown';

const { storage } = arcade;

/** Whom this page was drawn for. */
export const ownerId = (): string => (arcade.player ? (arcade.player.id ?? UNKNOWN) : GUEST);

export const storageOf = (id: string): SafeStorage => storage.within(ownPrefix('', id));

/** The storage of the page's player. */
export const playerStorage = storage.within(() => ownPrefix('', ownerId()));

/** The ids that have something in this browser. */
export const owners = (): string[] => [
  ...new Set(storage.names('player:').map((name) => name.split(':')[1] ?? '')),
];

/** Adds a list to any that is there. Any other value that is there stays as it is. False if storage refuses. */
export function mergeInto(target: SafeStorage, name: string, value: unknown): boolean {
  const there = target.get(name);
  return target.set(
    name,
    Array.isArray(there) && Array.isArray(value) ? there.concat(value) : (there ?? value),
  );
}

/** Moves all of somebody's things to the page's player. Each original is deleted only once its copy is stored. */
export function takeOver(id: string): void {
  const source = storageOf(id);
  for (const name of source.names())
    if (mergeInto(playerStorage, name, source.get(name))) source.delete(name);
}

/** The ids that guests have registered as in this browser, in order. */
export const registeredGuests = (): string[] => [storage.get('heirs') ?? []].flat().map(String);

export function takeOverFromGuest(): void {
  const guest = storageOf(GUEST);
  // Up to release 2 a guest's changes were not noted as unsent, but their settings were stored only if they had made one.
  for (const name of guest.names().filter((each) => /^[\w-]+:settings$/.test(each)))
    mergeInto(guest, name.replace(':settings', ':unsent'), guest.get(name));
  takeOver(GUEST);
  mergeInto(storage, 'heirs', [ownerId()]);
}

/** Deletes the player's things. That includes their entries in lists that are everyone's, such as a game's ranking of guests. */
export function forgetPlayer(): void {
  const own = playerStorage.names();
  const dates = new Set(
    own.flatMap((name) => playerStorage.list(name, isRecord)).flatMap(({ date }) => date ?? []),
  );
  for (const name of storage.names().filter((each) => !each.startsWith('player:'))) {
    const entries = storage.list(name, isRecord);
    const others = entries.filter(({ date }) => !dates.has(date as object));
    if (others.length < entries.length) storage.set(name, others);
  }
  for (const name of own) playerStorage.delete(name);
}
