import { createHmac } from 'node:crypto';
import { DAY, ROOM_LIMITS } from '../../limits.js';
import type { Joined, JoinRequest, Member, PassHolder, Roster } from '../../../components/protocol/rooms.js';
import { checkMemberName } from '../../../components/rules/member-name.js';
import { Refusal } from '../../refusal.js';
import type { Name } from '../../store/rooms/members.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { ROW_BYTES } from '../../store/storage.js';
import { newCode, readCode } from '../codes.js';
import { unguessableId } from '../makers.js';
import { readName } from '../names.js';
import { readAvatar } from '../profiles.js';
import { storeForRoom } from '../quotas.js';
import type { Services } from '../services.js';
import { refuseIfClosed } from './state.js';

const PLACES = { most: ROOM_LIMITS.members, idleMs: DAY };
/** Fifty bits. At a thousand guesses a second, hitting any pass of a class of thirty takes a thousand years. */
const PASS_LENGTH = 10;
/** Of a name that is refused, as much as is quoted. */
const QUOTED_LENGTH = 60;

const sameName = new Intl.Collator('en', { sensitivity: 'accent', ignorePunctuation: true });

const readMemberName = (typed: string): Name => readName(typed, checkMemberName);

function* readEach(names: Iterable<string>): Generator<Name> {
  for (const name of names) yield readMemberName(name);
}

const tokenFor = ({ secret }: Services, subject: string): string =>
  `m1.${createHmac('sha256', secret).update(subject).digest('base64url')}`;

export async function join(
  services: Services,
  room: RoomRecord,
  { name = '', avatar, attempt = unguessableId() }: JoinRequest,
  madeUp: Iterable<string>,
): Promise<Joined> {
  const { store, now } = services;
  const token = tokenFor(services, `member ${room.code} ${attempt}`);
  const earlier = await store.memberSessions.find(token);
  if (earlier) return { ...earlier.member, pass: earlier.pass, token };
  refuseIfClosed(room);
  if (room.is_locked) throw new Refusal('room-locked');
  const hasMadeUpName = room.generates_names === 1;
  for (const each of readEach(hasMadeUpName ? madeUp : [name])) {
    const pass = newCode(PASS_LENGTH);
    const fields = { ...each, avatar: readAvatar(avatar), room: room.code, token, pass, hasMadeUpName };
    const member = await storeForRoom(services, 0, () => store.members.add(fields, PLACES, now()));
    if (member === 'no-room') throw new Refusal('unknown-room');
    if (member === 'full') throw new Refusal('room-full', { cause: 'limit', values: { most: PLACES.most } });
    if (member !== 'taken') return { ...member, token };
  }
  throw new Refusal('name-taken', { cause: 'room' });
}

/** Undefined for a wrong pass. Every device gets the same token, so there is no list of them to grow. */
export async function returnWithPass(
  services: Services,
  code: string,
  typed: string,
): Promise<Joined | undefined> {
  const pass = readCode(typed, PASS_LENGTH);
  if (!pass) return undefined;
  const token = tokenFor(services, `pass ${code} ${pass}`);
  const member = await services.store.memberSessions.openWithPass(code, pass, token);
  return member && { ...member, token };
}

/** A refusal says which name is at fault. */
function readRoster(typed: readonly string[]): Name[] {
  const names = new Map<string, Name>();
  for (const each of typed.map((name) => name.replace(/\s+/g, ' ').trim()).filter(Boolean)) {
    const checked = checkMemberName(each);
    if (!checked.ok) {
      const name = each.slice(0, QUOTED_LENGTH);
      const wording = { cause: ['listed', checked.cause], values: { ...checked.values, name } };
      const message = `${new Refusal('invalid-name', { ...wording, cause: 'listed' }).message} ${checked.message}`;
      throw Object.assign(new Refusal('invalid-name', wording), { message });
    }
    const { name, key } = checked;
    if (names.has(key)) throw new Refusal('name-taken', { cause: 'twice', values: { name } });
    names.set(key, { name, key });
  }
  return [...names.values()];
}

/** Somebody who is in the room already stays who they are, so the same list can be pasted again. */
export async function addRoster(
  services: Services,
  { code }: RoomRecord,
  typed: readonly string[],
): Promise<Roster> {
  const { most } = PLACES;
  const full = new Refusal('room-full', { cause: 'listed', values: { most } });
  if (typed.filter((name) => name.trim()).length > most) throw full;
  const listed = readRoster(typed).map((name) => ({
    ...name,
    avatar: readAvatar(undefined),
    room: code,
    token: unguessableId(),
    pass: newCode(PASS_LENGTH),
  }));
  function checkHolder({ name: other }: Member, { name }: Name): void {
    if (sameName.compare(name, other))
      throw new Refusal('name-taken', { cause: 'alike', values: { name, other } });
  }
  const added = await storeForRoom(services, listed.length * ROW_BYTES, () =>
    services.store.members.addListed(code, listed, { most, now: services.now(), checkHolder }),
  );
  if (added === 'no-room') throw new Refusal('unknown-room');
  if (added === 'full') throw full;
  return { ...added, members: added.members.map(({ id, name, pass }) => ({ id, name, pass })) };
}

const noSuchMember = (): Refusal => new Refusal('not-found', { cause: 'member' });

async function requireMember({ store }: Services, { code }: RoomRecord, id: number): Promise<void> {
  if (!(await store.members.has(code, id))) throw noSuchMember();
}

export async function replacePass(services: Services, room: RoomRecord, id: number): Promise<PassHolder> {
  await requireMember(services, room, id);
  const member = await services.store.memberSessions.replacePass(id, newCode(PASS_LENGTH), unguessableId());
  if (!member) throw noSuchMember();
  return member;
}

/** With no name, they get the first of the made-up ones that is free. */
export async function renameMember(
  services: Services,
  room: RoomRecord,
  id: number,
  name: string | undefined,
  madeUp: () => Iterable<string>,
): Promise<Member> {
  await requireMember(services, room, id);
  const typed = name === undefined ? undefined : [readMemberName(name)];
  const [member] = await services.store.members.rename(
    room.code,
    [id],
    () => typed ?? readEach(madeUp()),
    !typed,
  );
  if (!member) throw new Refusal('name-taken', { cause: 'room' });
  return member;
}

/** For some members, or else for all whose names were typed. */
export async function makeUpNames(
  { store }: Services,
  { code }: RoomRecord,
  ids: readonly number[] | undefined,
  madeUp: () => Iterable<string>,
): Promise<{ renamed: number }> {
  const chosen =
    ids ?? (await store.members.list(code)).filter((each) => !each.hasMadeUpName).map(({ id }) => id);
  return { renamed: (await store.members.rename(code, chosen, () => readEach(madeUp()), true)).length };
}

export async function removeMember(services: Services, room: RoomRecord, id: number): Promise<void> {
  await requireMember(services, room, id);
  await services.store.members.remove(room.code, [id]);
}

/** Some members with their games, or else all who joined by themselves and have no game. */
export async function removeMembers(
  { store }: Services,
  { code }: RoomRecord,
  ids?: readonly number[],
): Promise<{ removed: number }> {
  return { removed: await store.members.remove(code, ids) };
}
