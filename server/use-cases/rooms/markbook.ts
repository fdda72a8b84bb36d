import type { Activities, Attainment, Markbook } from '../../../components/protocol/activities.js';
import type { ActivityRecord } from '../../store/rooms/activities.js';
import type { Cell } from '../../store/rooms/markbook.js';
import type { RoomRecord } from '../../store/rooms/rooms.js';
import type { Services } from '../services.js';
import { describeActivity, publicActivity } from './activities.js';

const NOT_STARTED: Attainment = {
  status: 'not-started',
  finished: 0,
  quit: 0,
  mark: null,
  score: null,
  doneAt: null,
};

function attainmentOf({ due_at }: ActivityRecord, cell?: Cell): Attainment {
  if (!cell) return NOT_STARTED;
  const { finished, quit, mark, score, done_at: doneAt } = cell;
  const status = doneAt === null ? 'started' : doneAt > (due_at ?? Infinity) ? 'late' : 'done';
  return { status, finished, quit, mark, score, doneAt };
}

/** Reads the cells of some activities, for all members or for one, and gives a way to look each up. */
export async function readAttainments(
  { store }: Services,
  { code }: RoomRecord,
  activities: readonly ActivityRecord[],
  onlyMember?: number,
): Promise<(memberId: number, activity: ActivityRecord) => Attainment> {
  const cells = await store.markbook.cells(code, activities, onlyMember);
  const byKey = new Map(cells.map((cell) => [`${cell.member_id} ${cell.activity}`, cell]));
  return (memberId, activity) => attainmentOf(activity, byKey.get(`${memberId} ${activity.id}`));
}

export async function markbookOf(services: Services, room: RoomRecord): Promise<Markbook> {
  const { store } = services;
  const activities = (await store.activities.of(room.code)).toReversed();
  const [members, attained] = await Promise.all([
    store.members.list(room.code),
    readAttainments(services, room, activities),
  ]);
  return {
    activities: activities.map((each) => describeActivity(services, each)),
    members: members.map(({ id, name, avatar }) => ({
      id,
      name,
      avatar,
      cells: activities.map((activity) => attained(id, activity)),
    })),
  };
}

/** For a member, with their own row of the markbook. */
export async function listActivities(
  services: Services,
  room: RoomRecord,
  memberId?: number,
): Promise<Activities> {
  const activities = await services.store.activities.of(room.code);
  const attained = memberId && (await readAttainments(services, room, activities, memberId));
  return {
    activities: activities.map((activity) => ({
      ...publicActivity(services, room, activity),
      mine: attained ? attained(memberId, activity) : undefined,
    })),
  };
}
