import { isRecord } from '../rules/game.js';

const FORMAT_VERSION = 1;

type Prefix = string | (() => string);

const read = (prefix: Prefix): string => (typeof prefix === 'string' ? prefix : prefix());

/** What the keys of one player's things start with. */
export const ownPrefix = (prefix: string, playerId?: string): string =>
  playerId ? `${prefix}player:${playerId}:` : prefix;

/**
 * The keys of `localStorage` that start with a prefix. It never throws: a value that the browser refuses, as in some
 * frames or when it is full, is kept in memory instead. Values are read afresh each time, since another tab may change them.
 */
export class SafeStorage {
  /** A prefix that may change is given as a function. */
  constructor(
    private readonly start: Prefix = '',
    private readonly area: () => Storage = () => localStorage,
    private readonly memory = new Map<string, unknown>(),
  ) {}

  get prefix(): string {
    return read(this.start);
  }

  /** The keys that go on with a longer prefix. It shares this one's memory. */
  within(prefix: Prefix): SafeStorage {
    return new SafeStorage(() => this.prefix + read(prefix), this.area, this.memory);
  }

  /** Undefined if there is nothing, or nothing in a format that we wrote. */
  get(name: string): unknown {
    const key = this.prefix + name;
    if (this.memory.has(key)) return this.memory.get(key);
    const envelope = this.attempt((area): unknown => JSON.parse(area.getItem(key) ?? 'null'));
    return isRecord(envelope) && envelope.version === FORMAT_VERSION ? envelope.value : undefined;
  }

  /** An object, which is empty if anything else is there. */
  record(name: string): Record<string, unknown> {
    const value = this.get(name);
    return isRecord(value) ? value : {};
  }

  /** The valid items of a list. */
  list<Item>(name: string, isValid: (raw: unknown) => raw is Item): Item[] {
    const value = this.get(name);
    return Array.isArray(value) ? value.filter(isValid) : [];
  }

  /** False if the value is only in memory, and so will not outlast the page. Undefined deletes it. */
  set(name: string, value: unknown): boolean {
    if (value === undefined) return this.delete(name);
    const key = this.prefix + name;
    const isStored = this.attempt((area) => {
      area.setItem(key, JSON.stringify({ version: FORMAT_VERSION, value }));
      return true;
    });
    if (isStored) this.memory.delete(key);
    else this.memory.set(key, value);
    return Boolean(isStored);
  }

  /** False if storage is blocked. */
  delete(name: string): boolean {
    this.memory.delete(this.prefix + name);
    return this.attempt((area) => area.removeItem(this.prefix + name) ?? true) ?? false;
  }

  /** The names that start with `start`. */
  names(start = ''): string[] {
    const keys = new Set([...(this.attempt(Object.keys) ?? []), ...this.memory.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.prefix + start))
      .map((key) => key.slice(this.prefix.length));
  }

  private attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(this.area());
    } catch {
      return undefined;
    }
  }
}
