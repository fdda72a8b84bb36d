// What a room's row means at a given time.
import { DAY, HOUR, MINUTE } from '../../limits.js';
import type { MemberStatus, Race, RoomSettings } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { RaceRecord } from '../../store/rooms/races.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';

/** A member hears of a race with at least half of its countdown left. */
export const COUNTDOWN_MS = 5000;
/** A race that nobody plays for this long has been abandoned, and must not greet the next visitor. */
const ABANDONED_MS = 10 * MINUTE;
const PODIUM_MS = { finished: DAY, abandoned: HOUR };
export const POLL_MS = { usual: 2000, owner: 1000, ownerInRace: 150 };

export const hasLostDecks = ({ playable }: RoomRecord): boolean => playable === 0;

export const isClosed = (room: RoomRecord): boolean => room.closed_by !== null || hasLostDecks(room);

/** Whether its members' names and games are for them and its owner alone. */
export const isPrivate = (room: RoomRecord): boolean => room.is_locked === 1 || isClosed(room);

/** A moderator may have closed a room for its title, its link, its deck or its brand, so none is shown. */
export const isTakenDown = (room: RoomRecord): boolean => room.closed_by === 'moderator';

export const publicBrandOf = (room: RoomRecord): string | undefined =>
  isTakenDown(room) ? undefined : (room.brand_id ?? undefined);

export const publicSettingsOf = (room: RoomRecord): RoomSettings => ({
  ...settingsOf(room),
  ...(isTakenDown(room) && { title: '', link: undefined }),
});

export function settingsOf(room: RoomRecord): RoomSettings {
  return {
    title: room.title,
    isLocked: room.is_locked === 1,
    generatesNames: room.generates_names === 1,
    isClosed: isClosed(room),
    hidesLeaderboard: room.hides_leaderboard === 1,
    ...(room.link && { link: room.link }),
  };
}

/** As it stands, whether or not it has been put away. */
export function describeRace(race: RaceRecord, now: number): Race {
  const { number, starts_at: startsAt, ended_by } = race;
  if (ended_by === 'owner' || race.is_put_away || now - race.active_at > ABANDONED_MS)
    return { number, startsAt, phase: 'finished', isStopped: true };
  return { number, startsAt, phase: ended_by ? 'finished' : now < startsAt ? 'countdown' : 'running' };
}

/** The room's race, unless it has been put away, or `activity` is given and it is of another. */
export function currentRace({ race }: RoomRecord, now: number, activity?: number): RaceRecord | null {
  if (!race || race.is_put_away || (activity ?? race.activity) !== race.activity) return null;
  const endsAt = race.ended_by ? race.starts_at + PODIUM_MS.finished : race.active_at + PODIUM_MS.abandoned;
  return now > endsAt ? null : race;
}

export function raceOf(
  room: RoomRecord,
  now: number,
  activity?: number,
): Pick<MemberStatus, 'race' | 'raceActivity'> {
  const race = currentRace(room, now, activity);
  if (!race) return { race: null, raceActivity: null };
  return {
    race: { ...describeRace(race, now), ...(isClosed(room) && { phase: 'finished' }) },
    raceActivity: race.activity,
  };
}

export function refuseIfClosed(room: RoomRecord): void {
  if (isClosed(room)) throw new Refusal('room-closed');
}

/** Puts off the room's expiry, with at most one write an hour. */
export async function markUsed({ store, now }: Services, room: RoomRecord): Promise<void> {
  if (now() - room.used_at > HOUR) await store.rooms.update(room.code, { used_at: now() });
}
