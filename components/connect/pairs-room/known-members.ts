import { freshSeed } from '../../elements/core/seed.js';
import { isRecord } from '../../rules/game.js';
import { checkNickname } from '../../rules/nickname.js';
import type { Joined } from '../../protocol/rooms.js';
import { ownPrefix, type SafeStorage } from '../../platform/storage.js';

/** A class that shares one screen. */
const MOST_KNOWN = 40;

const isJoined = (raw: unknown): raw is Joined =>
  isRecord(raw) &&
  typeof raw.id === 'number' &&
  [raw.name, raw.avatar, raw.token].every((field) => typeof field === 'string');

function keyOf(name: string): string {
  const check = checkNickname(name);
  return check.ok ? check.key : name;
}

/** Those who have joined the room in this browser, the latest first, and which of them is playing. */
export class KnownMembers {
  constructor(private readonly storage: SafeStorage) {}

  get playing(): Joined | undefined {
    return this.withId(this.storage.get('playing'));
  }

  set playing(member: Joined | undefined) {
    if (!member) {
      this.storage.delete('playing');
      return;
    }
    this.storage.set('playing', member.id);
    const all = [member, ...this.all.filter(({ id }) => id !== member.id)];
    this.storage.set('members', all);
    this.storage.delete('attempt');
    for (const { id } of all.slice(MOST_KNOWN)) this.forget(id);
  }

  private get all(): Joined[] {
    return this.storage.list('members', isJoined);
  }

  /** A member's own keys, among which their game keeps its settings and records. */
  storageOf(memberId: number): SafeStorage {
    return this.storage.within(ownPrefix('', String(memberId)));
  }

  withId(memberId: unknown): Joined | undefined {
    return this.all.find(({ id }) => id === memberId);
  }

  named(name: string): Joined | undefined {
    return this.all.find((member) => keyOf(member.name) === keyOf(name));
  }

  update(member: Joined): void {
    this.storage.set(
      'members',
      this.all.map((each) => (each.id === member.id ? member : each)),
    );
  }

  /** With all that is theirs, but for games that wait to be sent. */
  forget(memberId: number): void {
    const own = this.storageOf(memberId);
    this.storage.set(
      'members',
      this.all.filter(({ id }) => id !== memberId),
    );
    for (const name of own.names()) own.delete(name);
  }

  /** The same until that name has joined, so that a lost answer does not leave it taken. */
  attemptFor(name: string): string {
    const last = this.storage.get('attempt');
    if (isRecord(last) && last.name === name && typeof last.secret === 'string') return last.secret;
    const secret = freshSeed().padEnd(16, '0');
    this.storage.set('attempt', { name, secret });
    return secret;
  }
}
