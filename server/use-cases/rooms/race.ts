// A race is a seed and a starting time in the room's row, and its results are ordinary games. No server holds any of it
// in memory, so a member can be sent to any server at any moment, and one that dies loses nothing.
import { SECOND } from '../../limits.js';
import type { ProgressReport, MemberStatus, Race } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { MemberSession } from '../../store/rooms/members.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { IssuedRound } from '../round-id.js';
import type { Services } from '../services.js';
import { COUNTDOWN_MS, POLL_MS, raceOf, refuseIfClosed, publicSettingsOf } from './state.js';

/** A member has one round in a race, so they have one result. */
const roundOf = ({ room, member }: MemberSession): string => `race ${room.code} ${room.race} ${member.id}`;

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
  session: MemberSession,
  { race, share, attempts, score }: ProgressReport,
): Promise<void> {
  return store.racers.report({
    room: session.room.code,
    member_id: session.member.id,
    race,
    round: roundOf(session),
    share: share ?? null,
    attempts: attempts ?? null,
    score: score ?? null,
    seen_at: now(),
  });
}

/** A finished race is open only to those who were in it, and only until its deal has been shown. */
const isOpenTo = ({ room, hasEntered }: MemberSession, { phase }: Race): boolean =>
  phase !== 'finished' || (hasEntered && room.race_shown_after === null);

/** Enters a member in the race, and gives what is the same however often they ask. */
export async function takeDeal(
  services: Services,
  session: MemberSession,
  race: number,
): Promise<Pick<IssuedRound, 'nonce' | 'seed' | 'issuedAt'>> {
  const [latest, seed] = [raceOf(session.room, services.now()), session.room.race_seed];
  if (latest?.number !== race || seed === null || !isOpenTo(session, latest)) throw new Refusal('race-over');
  const waitMs = latest.startsAt - services.now();
  if (waitMs > 0) throw new Refusal('race-not-started', {}, Math.ceil(waitMs / SECOND));
  await note(services, session, { race });
  return { nonce: roundOf(session), seed, issuedAt: latest.startsAt };
}

export function statusOf({ now }: Services, { room, member, hasFinished }: MemberSession): MemberStatus {
  const race = raceOf(room, now());
  return {
    ...publicSettingsOf(room),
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
  session: MemberSession,
  report: ProgressReport,
): Promise<MemberStatus> {
  refuseIfClosed(session.room);
  const race = raceOf(session.room, services.now());
  const isOn = race?.number === report.race && race.startsAt <= services.now();
  if (isOn && isOpenTo(session, race)) await note(services, session, report);
  return statusOf(services, session);
}
