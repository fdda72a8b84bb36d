import { createHmac } from 'node:crypto';
import { DAY, ROOM_LIMITS } from '../../limits.js';
import type { Joined, JoinRequest, Member } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import { memberKey } from '../../store/names.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { unguessableId } from '../makers.js';
import { readName } from '../names.js';
import { readAvatar } from '../profiles.js';
import { storeForRoom } from '../quotas.js';
import type { Services } from '../services.js';
import { refuseIfClosed } from './state.js';

const PLACES = { most: ROOM_LIMITS.members, idleMs: DAY };

export async function join(
  services: Services,
  room: RoomRecord,
  { name = '', avatar, attempt = unguessableId() }: JoinRequest,
  madeUp: Iterable<string>,
): Promise<Joined> {
  const { store, secret, now } = services;
  const token = `m1.${createHmac('sha256', secret).update(`member ${room.code} ${attempt}`).digest('base64url')}`;
  const earlier = await store.members.sessionOf(token);
  if (earlier) return { ...earlier.member, token };
  refuseIfClosed(room);
  if (room.is_locked) throw new Refusal('room-locked');
  for (const each of room.generates_names ? madeUp : [name]) {
    const fields = { ...readName(each), avatar: readAvatar(avatar), room: room.code, token };
    const member = await storeForRoom(services, 0, () => store.members.add(fields, PLACES, now()));
    if (member === 'no-room') throw new Refusal('unknown-room');
    if (member === 'full') throw new Refusal('room-full', { cause: 'limit', values: { most: PLACES.most } });
    if (member !== 'taken') return { ...member, token };
  }
  throw new Refusal('name-taken', { cause: 'room' });
}

async function requireMember({ store }: Services, { code }: RoomRecord, id: number): Promise<void> {
  if (!(await store.members.has(code, id))) throw new Refusal('not-found', { cause: 'member' });
}

/** Gives them the first of the names that is free. */
export async function renameMember(
  services: Services,
  room: RoomRecord,
  id: number,
  names: Iterable<string>,
): Promise<Member> {
  await requireMember(services, room, id);
  for (const each of names) {
    const { name, key } = readName(each);
    const renamed = await services.store.players.update(id, { name, key: memberKey(room.code, key) });
    if (renamed) return { id, name, avatar: renamed.avatar };
  }
  throw new Refusal('name-taken', { cause: 'room' });
}

export async function removeMember(services: Services, room: RoomRecord, id: number): Promise<void> {
  await requireMember(services, room, id);
  await services.store.members.remove(room.code, [id]);
}

/** Some members with their games, or else all who have no game. */
export async function removeMembers(
  { store }: Services,
  { code }: RoomRecord,
  ids?: readonly number[],
): Promise<{ removed: number }> {
  return { removed: await store.members.remove(code, ids) };
}
