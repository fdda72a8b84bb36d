// An owner's rooms in their download, as pieces of JSON.
import type { Player } from '../../store/players.js';
import type { ActivityRecord } from '../../store/rooms/activities.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { withLists } from '../json-lists.js';
import type { Services } from '../services.js';
import { readAttainments } from './markbook.js';
import { everyRace } from './standings.js';
import { settingsOf } from './state.js';
import { unknownWords } from './words.js';

type GamesOf = (playerId: number) => AsyncIterable<string>;

const dateOf = (time: number | null): Date | null => (time === null ? null : new Date(time));

async function gameOf({ store }: Services, activity: ActivityRecord): Promise<object> {
  const stored = await store.activities.optionsOf(activity);
  return {
    game: activity.game,
    options: JSON.parse(stored?.options ?? 'null') as unknown,
    deckId: activity.deck_id,
  };
}

async function* activitiesOf(
  services: Services,
  room: RoomRecord,
  activities: readonly ActivityRecord[],
): AsyncGenerator<string> {
  for (const activity of activities) {
    const { id, title, due_at, created_at } = activity;
    yield JSON.stringify({
      id,
      title,
      ...(await gameOf(services, activity)),
      dueAt: dateOf(due_at),
      createdAt: dateOf(created_at),
      unknownWords: (await unknownWords(services, room, id)).words,
    });
  }
}

async function* racesOf(services: Services, room: RoomRecord): AsyncGenerator<string> {
  for await (const { number, activity, startsAt, racers } of everyRace(services, room))
    yield JSON.stringify({ number, activity, startsAt: dateOf(startsAt), racers });
}

async function* membersOf(
  services: Services,
  room: RoomRecord,
  activities: readonly ActivityRecord[],
  gamesOf: GamesOf,
): AsyncGenerator<AsyncIterable<string>> {
  const attained = await readAttainments(services, room, activities);
  for (const { id, name, avatar, joinedAt } of await services.store.members.list(room.code)) {
    const markbook = activities.map((activity) => {
      const cell = attained(id, activity);
      return { activity: activity.id, ...cell, doneAt: dateOf(cell.doneAt) };
    });
    yield withLists({ id, name, avatar, joinedAt: dateOf(joinedAt), markbook }, { games: gamesOf(id) });
  }
}

/** Each with its activities, its races, and its members and their games. Passes are secrets, and are left out. */
export async function* everyRoom(
  services: Services,
  owner: Player,
  gamesOf: GamesOf,
): AsyncGenerator<AsyncIterable<string>> {
  for (const room of await services.store.rooms.list({ owner_id: owner.id })) {
    const activities = await services.store.activities.of(room.code);
    const [latest] = activities;
    const fields = {
      ...settingsOf(room),
      code: room.code,
      ...(latest && (await gameOf(services, latest))),
      createdAt: dateOf(room.created_at),
    };
    yield withLists(fields, {
      activities: activitiesOf(services, room, activities),
      races: racesOf(services, room),
      members: membersOf(services, room, activities, gamesOf),
    });
  }
}
