import type { HostedGames, Hosting } from '../../../components/protocol/rooms.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { findRoomGame } from './play.js';
import { summaryOf } from './rooms.js';
import { markUsed, POLL_MS, raceOf } from './state.js';

const GAMES_A_PAGE = 100;

export async function hosting(services: Services, room: RoomRecord): Promise<Hosting> {
  const { store, now } = services;
  await markUsed(services, room);
  const [summary, members, held] = await Promise.all([
    summaryOf(services, room),
    store.members.list(room.code),
    store.roomGames.list(room.code, { limit: GAMES_A_PAGE, onlyHeld: true }),
  ]);
  return { now: now(), pollMs: POLL_MS.owner, room: summary, race: raceOf(room, now()), members, held };
}

export async function hostedGames(
  { store }: Services,
  { code }: RoomRecord,
  before?: number,
): Promise<HostedGames> {
  const found = await store.roomGames.list(code, { limit: GAMES_A_PAGE + 1, before });
  const games = found.slice(0, GAMES_A_PAGE);
  return { games, next: found.length > GAMES_A_PAGE ? String(games.at(-1)?.id) : null };
}

export async function releaseGame(services: Services, room: RoomRecord, id: number): Promise<void> {
  await findRoomGame(services, room, id);
  await services.store.games.review([id], services.now(), (_, { review }) =>
    review === 'held' ? { review: 'released' } : {},
  );
}

export const startAfresh = ({ store }: Services, { code }: RoomRecord): Promise<void> =>
  store.rooms.clear(code);
