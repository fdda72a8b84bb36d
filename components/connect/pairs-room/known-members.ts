import { freshSeed } from '../../elements/core/seed.js';
import { isRecord } from '../../rules/game.js';
import { checkMemberName } from '../../rules/member-name.js';
import type { Member } from '../../protocol/rooms.js';
import { ownPrefix, type SafeStorage } from '../../platform/storage.js';

/** A class that shares one screen. */
const MOST_KNOWN = 40;

/** Their pass is not kept, since others may use this browser. */
export interface KnownMember extends Member {
  /** Empty once the room has ended it. Their saves then wait for a new pass. */
  readonly token: string;
  /** What they were called here before the owner renamed them. */
  readonly formerName?: string;
  /** They were last picked from the list, which anyone at this screen can do. */
  readonly wasPicked?: boolean;
}

const isKnown = (raw: unknown): raw is KnownMember =>
  isRecord(raw) &&
  typeof raw.id === 'number' &&
  [raw.name, raw.avatar, raw.token].every((field) => typeof field === 'string');

function keyOf(name: string): string {
  const check = checkMemberName(name);
  return check.ok ? check.key : name;
}

export const isSameName = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

/** What an activity adds to the keys of its game. The first adds nothing, as when a room had only one. */
export const activityPrefix = (id: number): string => (id === 1 ? '' : `activity:${id}:`);

/** Those who have joined the room in this browser, the latest first, and which of them is playing. */
export class KnownMembers {
  constructor(private readonly storage: SafeStorage) {}

  get playing(): KnownMember | undefined {
    return this.withId(this.storage.get('playing'));
  }

  set playing(member: KnownMember | undefined) {
    if (!member) {
      this.storage.delete('playing');
      return;
    }
    this.storage.set('playing', member.id);
    const all = [member, ...this.stored.filter(({ id }) => id !== member.id)];
    this.storage.set('members', all);
    this.storage.delete('attempt');
    for (const { id } of all.slice(MOST_KNOWN)) this.forget(id);
  }

  /** Those who have a token. */
  get all(): KnownMember[] {
    return this.stored.filter(({ token }) => token);
  }

  private get stored(): KnownMember[] {
    return this.storage.list('members', isKnown);
  }

  /** A member's own keys, among which the first activity's game keeps its settings and records. */
  storageOf(memberId: number): SafeStorage {
    return this.storage.within(ownPrefix('', String(memberId)));
  }

  withId(memberId: unknown): KnownMember | undefined {
    return this.all.find(({ id }) => id === memberId);
  }

  /** Whoever has that name, or else had it. */
  named(wanted: string): KnownMember | undefined {
    const { all } = this;
    return (
      all.find(({ name }) => isSameName(name, wanted)) ??
      all.find(({ formerName }) => formerName && isSameName(formerName, wanted))
    );
  }

  rename({ id, name }: Member): void {
    const known = this.withId(id);
    if (known && known.name !== name) this.update({ ...known, name, formerName: known.name });
  }

  /** The room has refused that token. One that another tab has been given since is kept. */
  endToken({ id, token }: KnownMember): void {
    const known = this.withId(id);
    if (known?.token === token) this.update({ ...known, token: '' });
  }

  /** With all that is theirs in every activity, but for games that wait to be sent. */
  forget(memberId: number): void {
    const isOwn = new RegExp(`^(activity:\\d+:)?${ownPrefix('', String(memberId))}`);
    this.storage.set(
      'members',
      this.stored.filter(({ id }) => id !== memberId),
    );
    for (const name of this.storage.names()) if (isOwn.test(name)) this.storage.delete(name);
  }

  /** The same until that name has joined, so that a lost answer does not leave it taken. */
  attemptFor(name: string): string {
    const last = this.storage.get('attempt');
    if (isRecord(last) && last.name === name && typeof last.secret === 'string') return last.secret;
    const secret = freshSeed().padEnd(16, '0');
    this.storage.set('attempt', { name, secret });
    return secret;
  }

  private update(member: KnownMember): void {
    this.storage.set(
      'members',
      this.stored.map((each) => (each.id === member.id ? member : each)),
    );
  }
}
