import type { HostedGames, HostedMembers, Hosting } from '../../../components/protocol/rooms.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { describeActivity, findActivity } from './activities.js';
import { summaryOf } from './rooms.js';
import { markUsed, POLL_MS, raceOf } from './state.js';
import { findRoomGame } from './watch.js';

const GAMES_A_PAGE = 100;

/** With all the members, or so many of the latest. */
export async function hosting(services: Services, room: RoomRecord, latest?: number): Promise<Hosting> {
  const { store, now } = services;
  await markUsed(services, room);
  // First, so that a change in between makes the next revision differ.
  const { revision, ...counts } = await store.members.census(room.code);
  const [summary, activities, members, held] = await Promise.all([
    summaryOf(services, room),
    store.activities.of(room.code),
    store.members.list(room.code, latest),
    store.roomGames.list(room.code, 'held', { limit: GAMES_A_PAGE }),
  ]);
  return {
    now: now(),
    pollMs: POLL_MS.owner,
    room: summary,
    activities: activities.map((each) => describeActivity(services, each)),
    ...raceOf(room, now()),
    members,
    counts,
    revision: `${room.revision}.${room.playable}.${revision}`,
    held,
  };
}

export async function hostedMembers({ store }: Services, { code }: RoomRecord): Promise<HostedMembers> {
  return { members: await store.members.list(code) };
}

export async function hostedGames(
  services: Services,
  room: RoomRecord,
  { activity, after }: { readonly activity?: number; readonly after?: number },
): Promise<HostedGames> {
  const { id } = await findActivity(services, room, activity);
  const found = await services.store.roomGames.list(room.code, id, {
    limit: GAMES_A_PAGE + 1,
    before: after,
  });
  const games = found.slice(0, GAMES_A_PAGE);
  return { games, next: found.length > GAMES_A_PAGE ? String(games.at(-1)?.id) : null };
}

export async function releaseGame(services: Services, room: RoomRecord, id: number): Promise<void> {
  const { store, now } = services;
  const { game, inRoom } = await findRoomGame(services, room, id);
  if (game.review !== 'held') return;
  // First, since the owner can try again for as long as the game is held.
  await store.roomGames.countReleased(inRoom);
  await store.games.review([id], now(), (_, { review }) => (review === 'held' ? { review: 'released' } : {}));
}
