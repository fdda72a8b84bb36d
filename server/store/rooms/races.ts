import { type Insertable, type Selectable, sql, type UpdateObject } from 'kysely';
import { lockRoom } from '../locks.js';
import type { Database, Schema } from '../schema.js';
import { lastId } from '../sequences.js';

export type RaceRecord = Selectable<Schema['races']>;
export type RaceKey = Pick<RaceRecord, 'room' | 'number'>;

type NewRace = Pick<
  Insertable<Schema['races']>,
  'room' | 'activity' | 'seed' | 'deck_revision' | 'starts_at'
>;

const RACERS = sql`racers where racers.room = races.room and racers.race = races.number`;

export class Races {
  constructor(private readonly db: Database) {}

  find({ room, number }: RaceKey): Promise<RaceRecord | undefined> {
    return this.db
      .selectFrom('races')
      .selectAll()
      .where((where) => where.and({ room, number }))
      .executeTakeFirst();
  }

  /** Those that anybody ran, the latest first, each with how many did. */
  list(
    room: string,
    {
      activity,
      before,
      limit,
    }: { readonly activity?: number; readonly before?: number; readonly limit: number },
  ): Promise<(RaceRecord & { readonly racers: number })[]> {
    return this.db
      .selectFrom('races')
      .selectAll()
      .select(sql<number>`(select count(*) from ${RACERS})`.as('racers'))
      .where((where) => where.and({ room, activity }))
      .where('number', '<', before ?? Number.MAX_SAFE_INTEGER)
      .where(sql<boolean>`exists (select 1 from ${RACERS})`)
      .orderBy('number', 'desc')
      .limit(limit)
      .execute();
  }

  /** Puts the room's last race away. While that is counting down to the same activity it does nothing, so two presses make one. */
  start(race: NewRace, now: number): Promise<void> {
    const { room, activity } = race;
    return this.db.transaction().execute(async (db) => {
      await lockRoom(db, room);
      const ofActivity = db
        .selectFrom('activities')
        .select('id')
        .where((where) => where.and({ room, id: activity }));
      const counting = db
        .selectFrom('races')
        .select('number')
        .where((where) => where.and({ room, activity, is_put_away: 0, ended_by: null }))
        .where('starts_at', '>', now);
      if (!(await ofActivity.executeTakeFirst()) || (await counting.executeTakeFirst())) return;
      const { number } = await db
        .updateTable('rooms')
        .set({ last_race: sql`last_race + 1`, used_at: now })
        .where('code', '=', room)
        .returning('last_race as number')
        .executeTakeFirstOrThrow();
      const last = sql<boolean>`room = ${room} and number = ${number - 1}`;
      // One that nobody could yet enter leaves nothing to keep.
      await db.deleteFrom('races').where(last).where('starts_at', '>', now).execute();
      await db.updateTable('races').set({ is_put_away: 1 }).where(last).execute();
      await db
        .insertInto('races')
        .values({ ...race, number, active_at: race.starts_at })
        .execute();
    });
  }

  noteActive(race: RaceKey, now: number): Promise<void> {
    return this.update(race, { active_at: now });
  }

  /** The owner's word also stops a race that its racers had finished. */
  finish(race: RaceKey, by: NonNullable<RaceRecord['ended_by']>): Promise<void> {
    return this.update(race, { ended_by: by === 'owner' ? by : sql`coalesce(ended_by, ${by})` });
  }

  /** Ends the race for good, since one of its games is about to be watched. */
  async noteShown(race: RaceKey): Promise<void> {
    await this.update(race, {
      ended_by: sql`coalesce(ended_by, 'racers')`,
      shown_after: sql`coalesce(shown_after, ${await lastId(this.db, 'games')})`,
    });
  }

  putAway(race: RaceKey): Promise<void> {
    return this.update(race, { is_put_away: 1 });
  }

  private async update({ room, number }: RaceKey, changes: UpdateObject<Schema, 'races'>): Promise<void> {
    await this.db
      .updateTable('races')
      .set(changes)
      .where((where) => where.and({ room, number }))
      .execute();
  }
}
