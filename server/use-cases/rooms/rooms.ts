import { DAY, ROOM_LIMITS } from '../../limits.js';
import type { BrandChoice } from '../../../components/protocol/brands.js';
import type {
  NewRoom,
  OwnRooms,
  Room,
  RoomSettings,
  RoomSummary,
} from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { Player } from '../../store/players.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Flag } from '../../store/schema.js';
import { checkBrandChoice, giveBrand } from '../brands.js';
import { newCode } from '../codes.js';
import { readTitle, permissionOf } from '../makers.js';
import type { Services } from '../services.js';
import { rulesFor } from '../verification.js';
import {
  type ActivityRequest,
  describeActivity,
  newActivity,
  pickActivity,
  publicActivity,
  storeActivity,
} from './activities.js';
import { setupOf } from './room-game.js';
import { hasLostDecks, isTakenDown, publicBrandOf, publicSettingsOf, raceOf, settingsOf } from './state.js';

const IDLE_MS = ROOM_LIMITS.idleDays * DAY;

const flag = (value?: boolean): Flag | undefined => (value === undefined ? undefined : value ? 1 : 0);

function readRoomTitle(typed: string): string {
  const title = readTitle(typed);
  if (!title) throw new Refusal('invalid-title');
  return title;
}

function summarise(room: RoomRecord & { readonly members: number }): RoomSummary {
  const { code, game, members, created_at, used_at } = room;
  return {
    ...settingsOf(room),
    hasLostDecks: hasLostDecks(room),
    isTakenDown: isTakenDown(room),
    brandId: room.brand_id ?? undefined,
    code,
    game,
    members,
    createdAt: created_at,
    expiresAt: used_at + IDLE_MS,
  };
}

export async function summaryOf(
  { store }: Services,
  { code }: Pick<RoomRecord, 'code'>,
): Promise<RoomSummary> {
  const [room] = await store.rooms.list({ code });
  if (!room) throw new Refusal('unknown-room');
  return summarise(room);
}

export async function makeRoom(
  services: Services,
  owner: Player,
  request: Omit<NewRoom, keyof ActivityRequest> & ActivityRequest,
): Promise<RoomSummary> {
  const { store, now } = services;
  const title = readRoomTitle(request.title ?? '');
  await checkBrandChoice(services, owner, request.brand);
  const activity = await newActivity(services, owner, { ...request, title: '' }, title);
  const room = {
    owner_id: owner.id,
    title,
    generates_names: flag(request.generatesNames) ?? 0,
    created_at: now(),
    used_at: now(),
  };
  const most = ROOM_LIMITS.rooms;
  const made = await storeActivity(services, activity, () =>
    store.rooms.create(room, activity, newCode, most),
  );
  if (made === 'full') throw new Refusal('too-many-rooms', { cause: 'limit', values: { most } });
  if (made === 'no-deck') throw new Refusal('unknown-deck');
  await giveBrand(services, owner, { room: made.code }, request.brand);
  return summaryOf(services, made);
}

export async function describeRoom(services: Services, room: RoomRecord, activityId?: number): Promise<Room> {
  const activities = await services.store.activities.of(room.code);
  const record = pickActivity(activities, activityId);
  const rules = rulesFor(services.catalogue, record);
  const activity = publicActivity(services, room, record);
  const { game, gameTitle, board, deckId } = activity;
  if (!board) throw new Refusal('unknown-board', { cause: 'room' });
  const { options, cards } = await setupOf(services, record);
  const shown = isTakenDown(room) ? undefined : cards;
  return {
    ...publicSettingsOf(room),
    code: room.code,
    activity,
    activities: activities.length,
    game,
    gameTitle,
    gameElement: services.catalogue.findGame(game)?.element,
    rules: rules.version,
    options,
    board,
    deck: shown?.deck ?? null,
    deckId,
    deckRevision: shown?.revision ?? null,
    brandId: publicBrandOf(room),
    race: raceOf(room, services.now(), record.id).race,
  };
}

export async function ownRooms(services: Services, player?: Player): Promise<OwnRooms> {
  const { store } = services;
  const own = player ? await store.rooms.list({ owner_id: player.id }) : [];
  const rooms = own.map(async (room) => ({
    ...summarise(room),
    games: room.games,
    activities: (await store.activities.of(room.code)).map((each) => describeActivity(services, each)),
  }));
  return {
    rooms: await Promise.all(rooms),
    standing: await permissionOf(services, player),
    limits: ROOM_LIMITS,
  };
}

/** The owner may change anything. A moderator may close any room, and then its owner can neither open nor retitle it. */
export async function changeRoom(
  services: Services,
  room: RoomRecord,
  player: Player,
  { isClosed, ...rest }: Partial<RoomSettings> & BrandChoice,
): Promise<RoomSummary> {
  const isOwner = player.id === room.owner_id;
  if (!isOwner && (!player.isModerator || Object.keys(rest).length))
    throw new Refusal('not-allowed', { cause: 'room' });
  const isBarred = isTakenDown(room) && !player.isModerator;
  if (isBarred && (isClosed === false || rest.title !== undefined || rest.link || rest.brand))
    throw new Refusal('not-allowed', { cause: 'closed' });
  if (isClosed === false && hasLostDecks(room)) throw new Refusal('unknown-deck');
  await checkBrandChoice(services, player, rest.brand);
  const closer = isOwner ? 'owner' : 'moderator';
  await services.store.rooms.update(room.code, {
    title: rest.title === undefined ? undefined : readRoomTitle(rest.title),
    link: rest.link === '' ? null : rest.link,
    is_locked: flag(rest.isLocked),
    generates_names: flag(rest.generatesNames),
    hides_leaderboard: flag(rest.hidesLeaderboard),
    closed_by: isClosed === undefined || isBarred ? undefined : isClosed ? closer : null,
    used_at: services.now(),
  });
  await giveBrand(services, player, { room: room.code }, rest.brand);
  return summaryOf(services, room);
}

export async function keepRoom(services: Services, room: RoomRecord): Promise<RoomSummary> {
  await services.store.rooms.update(room.code, { used_at: services.now() });
  return summaryOf(services, room);
}

export async function endYear({ store }: Services, { code }: RoomRecord): Promise<{ removed: number }> {
  return { removed: await store.rooms.endYear(code) };
}

export const removeRoom = ({ store }: Services, { code }: RoomRecord): Promise<void> =>
  store.rooms.remove(code);

export const clearIdleRooms = ({ store, now }: Services): Promise<void> =>
  store.rooms.clearUnusedSince(now() - IDLE_MS);
