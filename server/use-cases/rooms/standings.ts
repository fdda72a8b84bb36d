import { SECOND } from '../../limits.js';
import type { PastRace, PastRaces, Racer, Standings } from '../../../components/protocol/rooms.js';
import { isRanked, type Score } from '../../store/entries.js';
import type { RacerRecord } from '../../store/rooms/racers.js';
import type { RaceRecord } from '../../store/rooms/races.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { findActivity } from './activities.js';
import { currentRace, describeRace, POLL_MS, raceOf } from './state.js';
import { seesRanks, type Viewer } from './watch.js';

const AWAY_MS = 15 * SECOND;
/** Everyone who saw the countdown has taken the deal by then, even if somebody has already lost. */
const SHORTEST_RACE_MS = 3 * SECOND;
const SHOWN_TO_MEMBERS = 10;
/** As many as the host's screen has lanes for. */
const SHOWN_TO_OWNER = 200;
/** A page of past races ends with the one that reaches either. */
const A_PAGE = { races: 200, racers: 5000 };

/** A game that came in after the deal was shown may have been played with the answers. */
const isLate = (race: RaceRecord, { gameId }: Pick<Racer, 'gameId'>): boolean =>
  Number(gameId) > (race.shown_after ?? Infinity);

/** Undefined unless their game is in, is not held, and earned an entry. A late one is void only on the boards. */
function sortKeyOf(race: RaceRecord, racer: RacerRecord): number | undefined {
  const { review, scores, board } = racer;
  if (scores === null || !(isRanked(review) || (review === 'voided' && isLate(race, racer))))
    return undefined;
  return (JSON.parse(scores) as Score[]).find(([id]) => id === board)?.[2];
}

/** In order. */
export async function racersOf({ store, now }: Services, race: RaceRecord): Promise<Racer[]> {
  const records = await store.racers.of({ room: race.room, race: race.number });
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
      isUnfinished: record.is_whole === 0,
    };
    return { racer, sortKey: sortKeyOf(race, record) };
  });
  const placed = racers
    .flatMap(({ racer, sortKey }) => (sortKey === undefined ? [] : [{ racer, sortKey }]))
    .sort(
      (one, other) =>
        Number(isLate(race, one.racer)) - Number(isLate(race, other.racer)) ||
        one.sortKey - other.sortKey ||
        Number(one.racer.gameId) - Number(other.racer.gameId),
    )
    .map(({ racer }, index) => ({ ...racer, place: index + 1 }));
  const rest = racers
    .flatMap(({ racer, sortKey }) => (sortKey === undefined ? [racer] : []))
    .sort((one, other) => other.share - one.share || one.id - other.id);
  return [...placed, ...rest];
}

/** Whoever first sees that nobody is left playing ends the race, so that it stays ended. */
async function allStandings(services: Services, room: RoomRecord, activity?: number): Promise<Standings> {
  const record = currentRace(room, services.now(), activity);
  const racers = record ? await racersOf(services, record) : [];
  const now = services.now();
  const finished = racers.filter(({ state }) => state === 'finished').length;
  const current = raceOf(room, now, activity);
  let { race } = current;
  const isDone = finished > 0 && racers.every(({ state }) => state !== 'playing');
  if (record && race?.phase === 'running' && isDone && now - race.startsAt >= SHORTEST_RACE_MS) {
    await services.store.races.finish(record, 'racers');
    race = { ...race, phase: 'finished' };
  }
  const pollMs = race && race.phase !== 'finished' ? POLL_MS.ownerInRace : POLL_MS.usual;
  const outstanding = race?.phase === 'finished' ? racers.length - finished : 0;
  return { now, pollMs, ...current, race, total: racers.length, finished, outstanding, racers, me: null };
}

/** For the owner. */
export async function standings(
  services: Services,
  room: RoomRecord,
  { activity, limit = SHOWN_TO_OWNER }: { readonly activity?: number; readonly limit?: number },
): Promise<Standings> {
  const all = await allStandings(services, room, activity);
  return { ...all, racers: all.racers.slice(0, limit) };
}

export async function leaders(
  services: Services,
  room: RoomRecord,
  viewer: Viewer,
  activity?: number,
): Promise<Standings> {
  const all = { ...(await allStandings(services, room, activity)), pollMs: POLL_MS.usual };
  const me = all.racers.find(({ id }) => id === viewer.memberId) ?? null;
  if (seesRanks(room, viewer)) return { ...all, racers: all.racers.slice(0, SHOWN_TO_MEMBERS), me };
  // Without a game's own progress, a share is measured against the leader's score.
  return { ...all, racers: [], me: me && { ...me, share: 0, place: null } };
}

export async function pastRaces(
  services: Services,
  room: RoomRecord,
  { activity, after }: { readonly activity?: number; readonly after?: number },
): Promise<PastRaces> {
  if (activity !== undefined) await findActivity(services, room, activity);
  const found = await services.store.races.list(room.code, {
    activity,
    before: after,
    limit: A_PAGE.races + 1,
  });
  let before = 0;
  const page = found
    .slice(0, A_PAGE.races)
    .filter(({ racers }) => (before += racers) - racers < A_PAGE.racers);
  const races = page.map(async (race) => ({
    ...describeRace(race, services.now()),
    activity: race.activity,
    racers: await racersOf(services, race),
  }));
  return {
    races: await Promise.all(races),
    next: found.length > page.length ? String(page.at(-1)?.number) : null,
  };
}

/** The latest first, a page at a time. */
export async function* everyRace(
  services: Services,
  room: RoomRecord,
  activity?: number,
): AsyncGenerator<PastRace> {
  let after: number | undefined;
  do {
    const { races, next } = await pastRaces(services, room, { activity, after });
    yield* races;
    after = next === null ? undefined : Number(next);
  } while (after);
}
