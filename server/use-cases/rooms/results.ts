import { ROOM_LIMITS } from '../../limits.js';
import { boardKey } from '../../store/entries.js';
import type { Player } from '../../store/players.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { withLists } from '../json-lists.js';
import type { Services } from '../services.js';
import { optionsOf } from './rooms.js';
import { racersOf } from './standings.js';
import { settingsOf } from './state.js';

export interface Results {
  readonly columns: string[];
  /** A row a member: those on the board in its order, and then the rest in order of joining. */
  readonly rows: (string | number | null | undefined)[][];
}

export async function resultsOf(services: Services, room: RoomRecord): Promise<Results> {
  const { store, catalogue } = services;
  const [members, entries, racers] = await Promise.all([
    store.members.list(room.code),
    store.boards.page(boardKey(room.board, undefined, room.code), ROOM_LIMITS.members),
    racersOf(services, room),
  ]);
  const bests = new Map(entries.map((entry) => [entry.playerId, entry]));
  const raced = new Map(racers.filter(({ place }) => place).map((racer) => [racer.id, racer]));
  const rankOf = ({ id }: { readonly id: number }): number => bests.get(id)?.rank ?? entries.length + 1;
  const unit = catalogue.findBoard(room.board)?.board.unit ?? 'score';
  return {
    columns: ['rank', 'name', unit, 'games', 'race place', `race ${unit}`],
    rows: members
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map(({ id, name, games }) => {
        const [best, racer] = [bests.get(id), raced.get(id)];
        return [best?.rank, name, best?.score, games, racer?.place, racer?.score];
      }),
  };
}

async function* membersOf(
  { store }: Services,
  room: RoomRecord,
  gamesOf: (playerId: number) => AsyncIterable<string>,
): AsyncGenerator<AsyncIterable<string>> {
  for (const { id, name, avatar, joinedAt } of await store.members.list(room.code))
    yield withLists({ name, avatar, joinedAt: new Date(joinedAt) }, { games: gamesOf(id) });
}

/** For a player's download: each of their rooms, with its members and their games, as pieces of JSON. */
export async function* everyRoom(
  services: Services,
  owner: Player,
  gamesOf: (playerId: number) => AsyncIterable<string>,
): AsyncGenerator<AsyncIterable<string>> {
  for (const room of await services.store.rooms.list({ owner_id: owner.id })) {
    const fields = {
      ...settingsOf(room),
      code: room.code,
      game: room.game,
      options: await optionsOf(services, room),
      deckId: room.deck_id,
      createdAt: new Date(room.created_at),
    };
    yield withLists(fields, { members: membersOf(services, room, gamesOf) });
  }
}
