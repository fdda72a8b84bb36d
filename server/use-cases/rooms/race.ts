// A race is a row with a seed and a starting time, and its results are ordinary games. No server holds any of it in
// memory, so a member can be sent to any server at any moment, and one that dies loses nothing.
import { MINUTE, SECOND } from '../../limits.js';
import type { ProgressReport, MemberStatus, Race } from '../../../components/protocol/rooms.js';
import { Refusal } from '../../refusal.js';
import type { MemberSession } from '../../store/rooms/member-sessions.js';
import type { RaceRecord } from '../../store/rooms/races.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { storeForRoom } from '../quotas.js';
import type { IssuedRound } from '../round-id.js';
import type { Services } from '../services.js';
import { findActivity, refuseUnlessPlayable } from './activities.js';
import { setupOf } from './room-game.js';
import {
  COUNTDOWN_MS,
  currentRace,
  describeRace,
  POLL_MS,
  publicSettingsOf,
  raceOf,
  refuseIfClosed,
} from './state.js';

/** A member has one round in a race, so they have one result. */
const roundOf = ({ room, member }: MemberSession, race: number): string =>
  `race ${room.code} ${race} ${member.id}`;

/** Undefined for an ordinary round, or if its race has been removed. */
export async function raceOfRound(
  { store }: Services,
  room: RoomRecord,
  { nonce }: IssuedRound,
): Promise<RaceRecord | undefined> {
  const number = Number(/^race \w+ (\d+) /.exec(nonce)?.[1]);
  if (!number) return undefined;
  return room.race?.number === number ? room.race : store.races.find({ room: room.code, number });
}

export async function startRace(
  services: Services,
  room: RoomRecord,
  activityId?: number,
): Promise<Race | null> {
  const { store, now, newSeed } = services;
  const activity = await findActivity(services, room, activityId);
  refuseUnlessPlayable(room, activity);
  if (!activity.has_score) throw new Refusal('no-score');
  const { cards } = await setupOf(services, activity);
  const race = {
    room: room.code,
    activity: activity.id,
    seed: newSeed(),
    deck_revision: cards?.revision,
    starts_at: now() + COUNTDOWN_MS,
  };
  await storeForRoom(services, 0, () => store.races.start(race, now()));
  const started = await store.rooms.find(room.code);
  if (!started) throw new Refusal('unknown-room');
  return raceOf(started, now()).race;
}

export async function finishRace(
  { store, now }: Services,
  room: RoomRecord,
  activity?: number,
): Promise<void> {
  const race = currentRace(room, now(), activity);
  if (race) await store.races.finish(race, 'owner');
}

export async function dropRace({ store, now }: Services, room: RoomRecord, activity?: number): Promise<void> {
  const race = currentRace(room, now(), activity);
  if (race) await store.races.putAway(race);
}

async function note(
  { store, now }: Services,
  session: MemberSession,
  race: RaceRecord,
  { share, attempts, score }: Omit<ProgressReport, 'race'>,
): Promise<void> {
  await store.racers.report({
    room: race.room,
    race: race.number,
    member_id: session.member.id,
    round: roundOf(session, race.number),
    share: share ?? null,
    attempts: attempts ?? null,
    score: score ?? null,
    seen_at: now(),
  });
  if (now() - race.active_at > MINUTE && !describeRace(race, now()).isStopped)
    await store.races.noteActive(race, now());
}

/** A finished race is open only to those who were in it, and only until its deal has been shown. */
function findOpenRace(
  { now }: Services,
  { room, hasEntered }: MemberSession,
  number: number,
): RaceRecord | undefined {
  const race = currentRace(room, now());
  if (race?.number !== number) return undefined;
  return describeRace(race, now()).phase !== 'finished' || (hasEntered && race.shown_after === null)
    ? race
    : undefined;
}

/** Enters a member in the race, and gives what is the same however often they ask. */
export async function takeDeal(
  services: Services,
  session: MemberSession,
  number: number,
): Promise<Pick<IssuedRound, 'nonce' | 'seed' | 'issuedAt'>> {
  const race = findOpenRace(services, session, number);
  if (!race) throw new Refusal('race-over');
  const waitMs = race.starts_at - services.now();
  if (waitMs > 0) throw new Refusal('race-not-started', {}, Math.ceil(waitMs / SECOND));
  await note(services, session, race, {});
  return { nonce: roundOf(session, number), seed: race.seed, issuedAt: race.starts_at };
}

export function statusOf(
  { now }: Services,
  { room, member, pass, revision, hasFinished }: MemberSession,
): MemberStatus {
  const { race, raceActivity } = raceOf(room, now());
  return {
    ...publicSettingsOf(room),
    now: now(),
    pollMs: POLL_MS.usual,
    me: member,
    pass,
    revision: [room.revision, room.playable, room.closed_by, revision].join('.'),
    race,
    raceActivity,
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
  const race = findOpenRace(services, session, report.race);
  if (race && race.starts_at <= services.now()) await note(services, session, race, report);
  return statusOf(services, session);
}
