import { SECOND } from '../../limits.js';
import type { Racer, Standings } from '../../../components/protocol/rooms.js';
import { isRanked, type Score } from '../../store/entries.js';
import type { RacerRecord } from '../../store/rooms/racers.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { POLL_MS, raceOf } from './state.js';

const AWAY_MS = 15 * SECOND;
/** Everyone who saw the countdown has taken the deal by then, even if somebody has already lost. */
const SHORTEST_RACE_MS = 3 * SECOND;
const SHOWN_TO_MEMBERS = 10;

/** Undefined unless their game is in, is not held, and earned an entry. */
function sortKeyOf({ review, scores }: RacerRecord, board: string): number | undefined {
  if (scores === null || !isRanked(review)) return undefined;
  return (JSON.parse(scores) as Score[]).find(([id]) => id === board)?.[2];
}

/** The racers of the room's latest race, in order. */
export async function racersOf({ store, now }: Services, room: RoomRecord): Promise<Racer[]> {
  if (room.race_starts_at === null) return [];
  const records = (await store.racers.of(room.code)).filter(({ race }) => race === room.race);
  const highest = Math.max(1, ...records.map(({ result, score }) => result ?? score ?? 0));
  const racers = records.map((record) => {
    const { id, name, avatar, attempts, gameId, seen_at, review } = record;
    const score = record.result ?? record.score;
    const racer: Racer = {
      id,
      name,
      avatar,
      state: gameId !== null ? 'finished' : now() - seen_at > AWAY_MS ? 'away' : 'playing',
      share: record.share ?? Math.max(0, score ?? 0) / highest,
      attempts,
      score,
      gameId,
      place: null,
      isHeld: review === 'held',
    };
    return { racer, sortKey: sortKeyOf(record, room.board) };
  });
  // A game that came in after the deal was shown may have been played with the answers.
  const isLate = ({ gameId }: Racer): number => Number(Number(gameId) > (room.race_shown_after ?? Infinity));
  const placed = racers
    .flatMap(({ racer, sortKey }) => (sortKey === undefined ? [] : [{ racer, sortKey }]))
    .sort(
      (one, other) =>
        isLate(one.racer) - isLate(other.racer) ||
        one.sortKey - other.sortKey ||
        Number(one.racer.gameId) - Number(other.racer.gameId),
    )
    .map(({ racer }, index) => ({ ...racer, place: index + 1 }));
  const rest = racers
    .flatMap(({ racer, sortKey }) => (sortKey === undefined ? [racer] : []))
    .sort((one, other) => other.share - one.share || one.id - other.id);
  return [...placed, ...rest];
}

/** For the owner. Whoever first sees that nobody is left playing ends the race, so that it stays ended. */
export async function standings(services: Services, room: RoomRecord): Promise<Standings> {
  const racers = raceOf(room, services.now()) ? await racersOf(services, room) : [];
  const now = services.now();
  const finished = racers.filter(({ state }) => state === 'finished').length;
  let race = raceOf(room, now);
  const isDone = finished > 0 && racers.every(({ state }) => state !== 'playing');
  if (race?.phase === 'running' && isDone && now - race.startsAt >= SHORTEST_RACE_MS) {
    await services.store.rooms.finishRace(room);
    race = { ...race, phase: 'finished' };
  }
  const pollMs = race && race.phase !== 'finished' ? POLL_MS.ownerInRace : POLL_MS.usual;
  return { now, pollMs, race, total: racers.length, finished, racers, me: null };
}

export async function leaders(services: Services, room: RoomRecord, memberId?: number): Promise<Standings> {
  const all = await standings(services, room);
  const me = all.racers.find(({ id }) => id === memberId) ?? null;
  return { ...all, pollMs: POLL_MS.usual, racers: all.racers.slice(0, SHOWN_TO_MEMBERS), me };
}
