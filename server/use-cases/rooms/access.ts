import { LRUCache } from 'lru-cache';
import type { Joined } from '../../../components/protocol/rooms.js';
import { Refusal, tooMany } from '../../refusal.js';
import type { Player } from '../../store/players.js';
import type { MemberSession } from '../../store/rooms/member-sessions.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { readCode } from '../codes.js';
import type { Services } from '../services.js';
import { returnWithPass } from './members.js';

/** Who is asking for which room. */
export interface Caller {
  /** As it was typed. */
  readonly code: string;
  readonly address: string;
  readonly token?: string;
}

const REMEMBERED = 50_000;

/**
 * Finds the room that a caller asks for. An address that keeps guessing is told of no further room, but keeps those that
 * it knew, or that their owner or a member opens from it: one pupil's script cannot shut out the class. A wrong code
 * counts once, so nor can a page that still names a deleted room.
 */
export class RoomAccess {
  private readonly known = new LRUCache<string, true>({ max: REMEMBERED });
  private readonly guesses = new LRUCache<string, { count: number; readonly until: number }>({
    max: REMEMBERED,
  });

  constructor(private readonly services: Services) {}

  async room({ code: typed, address }: Caller, player?: Player): Promise<RoomRecord> {
    const code = readCode(typed);
    if (!code) throw new Refusal('unknown-room');
    const room = await this.services.store.rooms.find(code);
    const isOwn = player !== undefined && player.id === room?.owner_id;
    if (!isOwn && !this.known.get(`${address} ${code}`)) this.countGuess(address, Boolean(room));
    this.noteKnown(address, code);
    if (!room) throw new Refusal('unknown-room');
    return room;
  }

  /** Undefined unless the caller's token is good in that very room. */
  async findMember({ code, address, token }: Caller): Promise<MemberSession | undefined> {
    const session = token ? await this.services.store.memberSessions.find(token) : undefined;
    if (!session || session.room.code !== readCode(code)) return undefined;
    this.noteKnown(address, session.room.code);
    return session;
  }

  async member(caller: Caller): Promise<MemberSession> {
    const session = await this.findMember(caller);
    if (session) return session;
    await this.room(caller);
    throw new Refusal('not-a-member');
  }

  async ownRoom(caller: Caller, player: Player): Promise<RoomRecord> {
    const room = await this.room(caller, player);
    if (room.owner_id !== player.id) throw new Refusal('not-allowed', { cause: 'room' });
    return room;
  }

  /**
   * A right pass is never held back, or one pupil's guesses would shut out the class at the same address. What protects a
   * pass is its length.
   */
  async withPass(caller: Caller, pass: string): Promise<Joined> {
    const code = readCode(caller.code);
    const joined = code && (await returnWithPass(this.services, code, pass));
    if (joined) {
      this.noteKnown(caller.address, code);
      return joined;
    }
    await this.room(caller);
    this.countGuess(`pass ${caller.address}`, false);
    throw new Refusal('wrong-pass');
  }

  /** Keeps a room open to an address, however many wrong codes come from there. */
  noteKnown(address: string, code: string): void {
    this.known.set(`${address} ${code}`, true);
  }

  private countGuess(guesser: string, isRight: boolean): void {
    const { count, windowMs } = this.services.limits.wrongCodesByAddress;
    const now = this.services.now();
    let wrong = this.guesses.get(guesser);
    if (!wrong || wrong.until <= now)
      this.guesses.set(guesser, (wrong = { count: 0, until: now + windowMs }));
    if (wrong.count >= count) throw tooMany(this.services.limits, 'wrongCodesByAddress', wrong.until - now);
    if (!isRight) wrong.count++;
  }
}
