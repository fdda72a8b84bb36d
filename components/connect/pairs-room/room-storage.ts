import { ownPrefix, store, stored, storedNames } from '../../elements/core/storage.js';

/** The name of something that is one member's. Their game's settings and records are kept in the same way. */
export const ownName = (memberId: number, name = ''): string => ownPrefix('', String(memberId)) + name;

/** What this browser keeps for one room. Whatever storage refuses, as in some frames, lasts for the visit. */
export class RoomStorage {
  readonly prefix: string;

  private readonly refused = new Map<string, unknown>();

  constructor(origin: string, code: string) {
    this.prefix = `pairs-room:${origin}/${code}:`;
  }

  get(name: string): unknown {
    return this.refused.get(name) ?? stored(this.prefix + name);
  }

  /** Undefined forgets it. False if it will not outlast the page. */
  set(name: string, value: unknown): boolean {
    const isStored = store(this.prefix + name, value);
    if (isStored || value === undefined) this.refused.delete(name);
    else this.refused.set(name, value);
    return isStored;
  }

  /** The items of a list that are sound. */
  list<Item>(name: string, isSound: (raw: unknown) => raw is Item): Item[] {
    const raw = this.get(name);
    return Array.isArray(raw) ? raw.filter(isSound) : [];
  }

  namesFrom(start: string): string[] {
    const names = new Set([...storedNames(this.prefix), ...this.refused.keys()]);
    return [...names].filter((name) => name.startsWith(start));
  }
}
