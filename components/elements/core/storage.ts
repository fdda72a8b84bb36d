import { isRecord } from '../../rules/game.js';

const FORMAT_VERSION = 1;

/** What the keys of one player's things start with. */
export const ownPrefix = (prefix: string, playerId?: string): string =>
  playerId ? `${prefix}player:${playerId}:` : prefix;

/** What `store` kept under a key. Undefined when storage is blocked or holds anything else. */
export function stored(key: string): unknown {
  try {
    const envelope: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    return isRecord(envelope) && envelope.version === FORMAT_VERSION ? envelope.value : undefined;
  } catch {
    return undefined;
  }
}

export function storedRecord(key: string): Record<string, unknown> {
  const value = stored(key);
  return isRecord(value) ? value : {};
}

/** Keeps a value in this browser, or forgets the key when the value is undefined. False if storage refuses. */
export function store(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version: FORMAT_VERSION, value }));
    return true;
  } catch {
    return false;
  }
}

/** What follows the prefix in each key that has it. */
export function storedNames(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}
