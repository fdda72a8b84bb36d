import type { Activity, NewActivity } from '../../../components/protocol/activities.js';
import { ROOM_LIMITS } from '../../limits.js';
import { Refusal } from '../../refusal.js';
import type { Player } from '../../store/players.js';
import type { ActivityRecord, NewActivity as ActivityFields } from '../../store/rooms/activities.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import { checkDeck } from '../decks/check-deck.js';
import { findPublicDeck, newDeck } from '../decks/decks.js';
import { deckAt } from '../decks/revisions.js';
import { readTitle } from '../makers.js';
import { storeForRoom, storeUpload } from '../quotas.js';
import type { Services } from '../services.js';
import { chooseGame } from './room-game.js';
import { isTakenDown, refuseIfClosed } from './state.js';

export interface ActivityRequest extends Omit<NewActivity, 'deck' | 'dueAt'> {
  readonly deck?: unknown;
  readonly dueAt?: number | null;
}

const hasLostDeck = ({ has_deck, deck_id }: ActivityRecord): boolean => has_deck === 1 && deck_id === null;

export function refuseUnlessPlayable(room: RoomRecord, activity: ActivityRecord): void {
  refuseIfClosed(room);
  if (hasLostDeck(activity)) throw new Refusal('room-closed', { cause: 'deck' });
}

/** With no id, the latest. */
export function pickActivity(activities: readonly ActivityRecord[], id?: number): ActivityRecord {
  const activity = activities.find((each) => each.id === (id ?? each.id));
  if (!activity) throw new Refusal('unknown-activity');
  return activity;
}

export async function findActivity(
  { store }: Services,
  { code }: RoomRecord,
  id?: number,
): Promise<ActivityRecord> {
  return pickActivity(await store.activities.of(code), id);
}

/** As its owner sees it. */
export function describeActivity({ catalogue }: Services, activity: ActivityRecord): Activity {
  const { id, title, game } = activity;
  const rules = catalogue.findRules(game, activity.rules);
  return {
    id,
    title,
    game,
    gameTitle: rules?.title ?? game,
    board: rules?.boards.find((board) => board.id === activity.board) ?? null,
    hasScore: activity.has_score === 1,
    deckId: activity.deck_id,
    hasLostDeck: hasLostDeck(activity),
    dueAt: activity.due_at,
    createdAt: activity.created_at,
  };
}

export const publicActivity = (services: Services, room: RoomRecord, activity: ActivityRecord): Activity => ({
  ...describeActivity(services, activity),
  ...(isTakenDown(room) && { title: '', deckId: null }),
});

/** Checks what is asked for. A deck that comes as a list is to be stored with the activity, under `deckTitle`. */
export async function newActivity(
  services: Services,
  owner: Player,
  request: ActivityRequest,
  deckTitle: string,
): Promise<ActivityFields> {
  const { catalogue, now } = services;
  const given = request.deck ?? undefined;
  const fields = { title: readTitle(request.title ?? ''), due_at: request.dueAt ?? null, created_at: now() };
  if (given === undefined) return { ...fields, ...chooseGame(catalogue, request), first_revision: null };
  if (typeof given === 'string') {
    const { deck, revision } = await deckAt(services, (await findPublicDeck(services, given)).id);
    return { ...fields, ...chooseGame(catalogue, request, deck), deck: given, first_revision: revision };
  }
  const entries = checkDeck(given);
  const deck = newDeck(services, owner, fields.title || deckTitle, entries);
  return { ...fields, ...chooseGame(catalogue, request, entries), deck, first_revision: 1 };
}

/** Runs the write of an activity and its deck, if the arcade has space for them. */
export function storeActivity<Result>(
  services: Services,
  { options, wanted, deck }: ActivityFields,
  write: () => Promise<Result>,
): Promise<Result> {
  const bytes = options.length + wanted.length;
  return typeof deck === 'object'
    ? storeUpload(services, bytes + deck.row.bytes, write)
    : storeForRoom(services, bytes, write);
}

/** What a moderator closed stays as they saw it. */
function refuseIfTakenDown(room: RoomRecord): void {
  if (isTakenDown(room)) throw new Refusal('not-allowed', { cause: 'closed' });
}

export async function addActivity(
  services: Services,
  room: RoomRecord,
  owner: Player,
  request: ActivityRequest,
): Promise<{ id: number }> {
  refuseIfTakenDown(room);
  const activity = await newActivity(services, owner, request, room.title);
  const most = ROOM_LIMITS.activities;
  const id = await storeActivity(services, activity, () =>
    services.store.activities.add(room, activity, most),
  );
  if (id === 'full') throw new Refusal('too-many-activities', { cause: 'limit', values: { most } });
  if (id === 'no-deck') throw new Refusal('unknown-deck');
  if (id === 'no-room') throw new Refusal('unknown-room');
  return { id };
}

export async function changeActivity(
  services: Services,
  room: RoomRecord,
  id: number,
  { title, dueAt }: Pick<ActivityRequest, 'title' | 'dueAt'>,
): Promise<Activity> {
  refuseIfTakenDown(room);
  await services.store.activities.update(await findActivity(services, room, id), {
    title: title === undefined ? undefined : readTitle(title),
    due_at: dueAt,
  });
  return describeActivity(services, await findActivity(services, room, id));
}

export async function removeActivity(services: Services, room: RoomRecord, id: number): Promise<void> {
  refuseIfTakenDown(room);
  if (!(await services.store.activities.remove(await findActivity(services, room, id))))
    throw new Refusal('last-activity');
}

export async function startAfresh(services: Services, room: RoomRecord, id?: number): Promise<void> {
  await services.store.activities.clear(await findActivity(services, room, id));
}
