import type { Deck } from '../../../components/rules/deck.js';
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
import type { NewDeck } from '../../store/decks.js';
import type { Player } from '../../store/players.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Flag } from '../../store/schema.js';
import { checkBrandChoice, giveBrand } from '../brands.js';
import { newCode } from '../codes.js';
import { checkDeck } from '../decks/check-deck.js';
import { findDeck, findPublicDeck, newDeck } from '../decks/decks.js';
import { readTitle, permissionOf } from '../makers.js';
import { storeForRoom, storeUpload } from '../quotas.js';
import type { Services } from '../services.js';
import { rulesFor } from '../verification.js';
import { chooseGame } from './room-game.js';
import { hasLostDeck, isTakenDown, publicBrandOf, publicSettingsOf, raceOf, settingsOf } from './state.js';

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
    isTakenDown: isTakenDown(room),
    brandId: room.brand_id ?? undefined,
    code,
    game,
    members,
    createdAt: created_at,
    expiresAt: used_at + IDLE_MS,
  };
}

export async function summaryOf({ store }: Services, { code }: RoomRecord): Promise<RoomSummary> {
  const [room] = await store.rooms.list({ code });
  if (!room) throw new Refusal('unknown-room');
  return summarise(room);
}

export async function optionsOf({ store }: Services, { code }: RoomRecord): Promise<unknown> {
  const json = await store.rooms.optionsOf(code);
  if (json === undefined) throw new Refusal('unknown-room');
  return JSON.parse(json);
}

export async function deckOf(services: Services, { deck_id }: RoomRecord): Promise<Deck | null> {
  return deck_id === null ? null : (JSON.parse((await findDeck(services, deck_id)).deck) as Deck);
}

/** The deck that a new room is to play, from its id or from the list itself, which is then stored with the room. */
async function chooseDeck(
  services: Services,
  owner: Player,
  title: string,
  given: unknown,
): Promise<{ readonly entries?: Deck; readonly deck?: string | NewDeck }> {
  if (given === undefined || given === null) return {};
  if (typeof given === 'string')
    return { entries: JSON.parse((await findPublicDeck(services, given)).deck) as Deck, deck: given };
  const entries = checkDeck(given);
  return { entries, deck: newDeck(services, owner, title, entries) };
}

export async function makeRoom(
  services: Services,
  owner: Player,
  request: Omit<NewRoom, 'deck'> & { readonly deck?: unknown },
): Promise<RoomSummary> {
  const { store, catalogue, now } = services;
  const title = readRoomTitle(request.title);
  await checkBrandChoice(services, owner, request.brand);
  const { entries, deck } = await chooseDeck(services, owner, title, request.deck);
  const room = {
    ...chooseGame(catalogue, request, entries),
    owner_id: owner.id,
    title,
    deck,
    generates_names: flag(request.generatesNames) ?? 0,
    created_at: now(),
    used_at: now(),
  };
  const create = (): ReturnType<typeof store.rooms.create> =>
    store.rooms.create(room, newCode, ROOM_LIMITS.rooms);
  const made = await (typeof deck === 'object'
    ? storeUpload(services, room.options.length + deck.row.bytes, create)
    : storeForRoom(services, room.options.length, create));
  if (made === 'full')
    throw new Refusal('too-many-rooms', { cause: 'limit', values: { most: ROOM_LIMITS.rooms } });
  if (made === 'no-deck') throw new Refusal('unknown-deck');
  await giveBrand(services, owner, { room: made.code }, request.brand);
  return summarise({ ...made, brand_id: request.brand ?? null, members: 0 });
}

export async function describeRoom(services: Services, room: RoomRecord): Promise<Room> {
  const rules = rulesFor(services.catalogue, room);
  const board = rules.boards.find(({ id }) => id === room.board);
  if (!board) throw new Refusal('unknown-board', { cause: 'room' });
  return {
    ...publicSettingsOf(room),
    code: room.code,
    game: room.game,
    gameTitle: rules.title,
    rules: room.rules,
    options: await optionsOf(services, room),
    board,
    deck: isTakenDown(room) ? null : await deckOf(services, room),
    deckId: isTakenDown(room) ? null : room.deck_id,
    brandId: publicBrandOf(room),
    race: raceOf(room, services.now()),
  };
}

export async function ownRooms(services: Services, player?: Player): Promise<OwnRooms> {
  const rooms = player ? await services.store.rooms.list({ owner_id: player.id }) : [];
  return { standing: await permissionOf(services, player), rooms: rooms.map(summarise), limits: ROOM_LIMITS };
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
  if (isClosed === false && hasLostDeck(room)) throw new Refusal('unknown-deck');
  await checkBrandChoice(services, player, rest.brand);
  const closer = isOwner ? 'owner' : 'moderator';
  await services.store.rooms.update(room.code, {
    title: rest.title === undefined ? undefined : readRoomTitle(rest.title),
    link: rest.link === '' ? null : rest.link,
    is_locked: flag(rest.isLocked),
    generates_names: flag(rest.generatesNames),
    closed_by: isClosed === undefined || isBarred ? undefined : isClosed ? closer : null,
    used_at: services.now(),
  });
  await giveBrand(services, player, { room: room.code }, rest.brand);
  return summaryOf(services, room);
}

export const removeRoom = ({ store }: Services, { code }: RoomRecord): Promise<void> =>
  store.rooms.remove(code);

export const clearIdleRooms = ({ store, now }: Services): Promise<void> =>
  store.rooms.clearUnusedSince(now() - IDLE_MS);
