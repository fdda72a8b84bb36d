import type { Deck } from '../../../components/rules/deck.js';
import { DAY, ROOM_LIMITS } from '../../limits.js';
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
import { checkDeck } from '../decks/check-deck.js';
import { findDeck, storeDeck } from '../decks/decks.js';
import { readTitle, standingOf } from '../makers.js';
import type { Services } from '../services.js';
import { rulesFor } from '../verification.js';
import { newCode } from './codes.js';
import { chooseGame } from './room-game.js';
import { hasLostDeck, raceOf, settingsOf } from './state.js';

const IDLE_MS = ROOM_LIMITS.idleDays * DAY;

const flag = (value?: boolean): Flag | undefined => (value === undefined ? undefined : value ? 1 : 0);

function readRoomTitle(typed: string): string {
  const title = readTitle(typed);
  if (!title) throw new Refusal('invalid-title');
  return title;
}

function summarise(room: RoomRecord & { readonly members: number }): RoomSummary {
  const { code, game, members, created_at, used_at } = room;
  return { ...settingsOf(room), code, game, members, createdAt: created_at, expiresAt: used_at + IDLE_MS };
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

const storedDeck = async (services: Services, id: string): Promise<Deck> =>
  JSON.parse((await findDeck(services, id)).deck) as Deck;

export const deckOf = async (services: Services, { deck_id }: RoomRecord): Promise<Deck | null> =>
  deck_id === null ? null : storedDeck(services, deck_id);

export async function makeRoom(
  services: Services,
  owner: Player,
  request: Omit<NewRoom, 'deck'> & { readonly deck?: unknown },
): Promise<RoomSummary> {
  const { store, catalogue, now } = services;
  const title = readRoomTitle(request.title);
  const given = request.deck ?? undefined;
  const deck =
    typeof given === 'string'
      ? await storedDeck(services, given)
      : given === undefined
        ? given
        : checkDeck(given);
  const game = chooseGame(catalogue, request, deck);
  const deckId =
    typeof given === 'string' ? given : deck && (await storeDeck(services, owner, { title, deck })).id;
  const room = {
    ...game,
    owner_id: owner.id,
    title,
    has_deck: deck ? 1 : 0,
    deck_id: deckId,
    generates_names: flag(request.generatesNames) ?? 0,
    created_at: now(),
    used_at: now(),
  } as const;
  for (;;) {
    const made = await store.rooms.create({ ...room, code: newCode() }, ROOM_LIMITS.rooms);
    if (made === 'full') throw new Refusal('too-many-rooms');
    if (made !== 'taken') return summarise({ ...made, members: 0 });
  }
}

export async function describeRoom(services: Services, room: RoomRecord): Promise<Room> {
  const rules = rulesFor(services.catalogue, room);
  const board = rules.boards.find(({ id }) => id === room.board);
  if (!board) throw new Refusal('unknown-board', 'This room’s game no longer has its board.');
  return {
    ...settingsOf(room),
    code: room.code,
    game: room.game,
    gameTitle: rules.title,
    rules: room.rules,
    options: await optionsOf(services, room),
    board,
    deck: await deckOf(services, room),
    deckId: room.deck_id,
    race: raceOf(room, services.now()),
  };
}

export async function ownRooms(services: Services, player?: Player): Promise<OwnRooms> {
  const rooms = player ? await services.store.rooms.list({ owner_id: player.id }) : [];
  return { standing: await standingOf(services, player), rooms: rooms.map(summarise), limits: ROOM_LIMITS };
}

/** The owner may change anything. A moderator may close any room, and only a moderator can open it again. */
export async function changeRoom(
  services: Services,
  room: RoomRecord,
  player: Player,
  { isClosed, ...rest }: Partial<RoomSettings>,
): Promise<RoomSummary> {
  const isOwner = player.id === room.owner_id;
  if (!isOwner && (!player.isModerator || Object.keys(rest).length))
    throw new Refusal('not-allowed', { cause: 'room' });
  const mayOpen = room.closed_by !== 'moderator' || player.isModerator;
  if (isClosed === false && !mayOpen) throw new Refusal('not-allowed', { cause: 'closed' });
  if (isClosed === false && hasLostDeck(room)) throw new Refusal('unknown-deck');
  const closer = isOwner ? 'owner' : 'moderator';
  await services.store.rooms.update(room.code, {
    title: rest.title === undefined ? undefined : readRoomTitle(rest.title),
    is_locked: flag(rest.isLocked),
    generates_names: flag(rest.generatesNames),
    closed_by: isClosed === undefined || !mayOpen ? undefined : isClosed ? closer : null,
    used_at: services.now(),
  });
  return summaryOf(services, room);
}

export const removeRoom = ({ store }: Services, { code }: RoomRecord): Promise<void> =>
  store.rooms.remove(code);

export const clearIdleRooms = ({ store, now }: Services): Promise<void> =>
  store.rooms.clearUnusedSince(now() - IDLE_MS);
