// A race is a seed and a starting time in the room's row, and its results are ordinary games. No server holds any of it
// in memory, so a member can be sent to any server at any moment, and one that dies loses nothing.
import { SECOND } from '../../limits.js';
import type { ProgressReport, MemberStatus, Race } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { Seat } from '../../store/rooms/members.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { IssuedRound } from '../round-id.js';
import type { Services } from '../services.js';
import { COUNTDOWN_MS, POLL_MS, raceOf, refuseIfClosed, settingsOf } from './state.js';

/** A member has one round in a race, so they have one result. */
const roundOf = ({ room, member }: Seat): string => `race ${room.code} ${room.race} ${member.id}`;

export async function startRace({ store, now, newSeed }: Services, room: RoomRecord): Promise<Race | null> {
  refuseIfClosed(room);
  await store.rooms.startRace(room.code, newSeed(), now(), now() + COUNTDOWN_MS);
  const started = await store.rooms.find(room.code);
  if (!started) throw new Refusal('unknown-room');
  return raceOf(started, now());
}

export const finishRace = ({ store }: Services, room: RoomRecord): Promise<void> =>
  store.rooms.finishRace(room);

export const dropRace = ({ store }: Services, room: RoomRecord): Promise<void> =>
  store.rooms.dropRace(room.code);

function note(
  { store, now }: Services,
  seat: Seat,
  { race, share, attempts, score }: ProgressReport,
): Promise<void> {
  return store.racers.report({
    room: seat.room.code,
    member_id: seat.member.id,
    race,
    round: roundOf(seat),
    share: share ?? null,
    attempts: attempts ?? null,
    score: score ?? null,
    seen_at: now(),
  });
}

/** Enters a member in the race, and gives what is the same however often they ask. */
export async function takeDeal(
  services: Services,
  seat: Seat,
  race: number,
): Promise<Pick<IssuedRound, 'nonce' | 'seed' | 'issuedAt'>> {
  const [latest, seed] = [raceOf(seat.room, services.now()), seat.room.race_seed];
  if (latest?.number !== race || seed === null) throw new Refusal('race-over');
  const waitMs = latest.startsAt - services.now();
  if (waitMs > 0) throw new Refusal('race-not-started', {}, Math.ceil(waitMs / SECOND));
  await note(services, seat, { race });
  return { nonce: roundOf(seat), seed, issuedAt: latest.startsAt };
}

export function statusOf({ now }: Services, { room, member, hasFinished }: Seat): MemberStatus {
  const race = raceOf(room, now());
  return {
    ...settingsOf(room),
    now: now(),
    pollMs: POLL_MS.usual,
    me: member,
    race,
    hasFinished: hasFinished && race !== null,
  };
}

/** A report on any other race is dropped, and its answer says what is going on now. */
export async function reportProgress(
  services: Services,
  seat: Seat,
  report: ProgressReport,
): Promise<MemberStatus> {
  const race = raceOf(seat.room, services.now());
  if (race?.number === report.race && race.startsAt <= services.now()) await note(services, seat, report);
  return statusOf(services, seat);
}
