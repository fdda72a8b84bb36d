// What a room's row means at a given time.
import { DAY, HOUR } from '../../limits.js';
import type { Race, RoomSettings } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';

/** A member hears of a race with at least half of its countdown left. */
export const COUNTDOWN_MS = 5000;
/** Then it puts itself away, so that next week's visitor is not sent into a race that everyone has left. */
const RACE_LIFETIME_MS = DAY;
export const POLL_MS = { usual: 2000, owner: 1000, ownerInRace: 150 };

export const hasLostDeck = ({ has_deck, deck_id }: RoomRecord): boolean => has_deck === 1 && deck_id === null;

export const isClosed = (room: RoomRecord): boolean => room.closed_by !== null || hasLostDeck(room);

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
    ...(room.link && { link: room.link }),
  };
}

export function raceOf(room: RoomRecord, now: number): Race | null {
  const { race: number, race_starts_at: startsAt } = room;
  if (startsAt === null || now - startsAt > RACE_LIFETIME_MS) return null;
  if (room.race_is_over || isClosed(room)) return { number, startsAt, phase: 'finished' };
  return { number, startsAt, phase: now < startsAt ? 'countdown' : 'running' };
}

export function refuseIfClosed(room: RoomRecord): void {
  if (isClosed(room)) throw new Refusal('room-closed');
}

/** Puts off the room's expiry, with at most one write an hour. */
export async function markUsed({ store, now }: Services, room: RoomRecord): Promise<void> {
  if (now() - room.used_at > HOUR) await store.rooms.update(room.code, { used_at: now() });
}
