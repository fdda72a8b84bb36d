import { type Insertable, type Selectable, type SelectQueryBuilder, sql, type Updateable } from 'kysely';
import { batched } from '../batched.js';
import { eraseDeleted } from '../erase.js';
import { asOwner, lockRoom } from '../locks.js';
import { removePlayers } from '../removal.js';
import type { Database, Schema } from '../schema.js';
import { insertActivity, type NewActivity, reviseRoom, storeDeckOf } from './activities.js';
import { removeStrayRacers } from './racers.js';
import type { RaceRecord } from './races.js';
import { memberIdsOf, removeBoardsLike } from './contents.js';

export interface RoomRecord extends Selectable<Schema['rooms']> {
  /** Of its latest activity. */
  readonly game: string;
  /** How many of its activities have not lost their deck. */
  readonly playable: number;
  /** Its latest, unless that has been removed. */
  readonly race: RaceRecord | null;
}

export type RoomChanges = Pick<
  Updateable<Schema['rooms']>,
  'title' | 'link' | 'is_locked' | 'generates_names' | 'hides_leaderboard' | 'closed_by' | 'used_at'
>;

type RaceColumns = Omit<RaceRecord, 'room' | 'number'>;
type RoomRow = Omit<RoomRecord, 'race'> & { [Column in keyof RaceColumns]: RaceColumns[Column] | null };

/** Rows for {@link toRoom}. */
export function roomRows(db: Database): SelectQueryBuilder<Schema, 'rooms', RoomRow> {
  const own = sql`activities where activities.room = rooms.code`;
  return db
    .selectFrom('rooms')
    .leftJoin('races', (join) => join.onRef('races.room', '=', 'code').onRef('number', '=', 'last_race'))
    .selectAll('rooms')
    .select(['activity', 'seed', 'deck_revision', 'starts_at', 'active_at'])
    .select(['ended_by', 'is_put_away', 'shown_after'])
    .select([
      sql<string>`(select game from ${own} order by activities.id desc limit 1)`.as('game'),
      sql<number>`(select count(*) from ${own} and (has_deck = 0 or deck_id is not null))`.as('playable'),
    ]);
}

export function toRoom(row: RoomRow): RoomRecord {
  const { activity, seed, deck_revision, starts_at, active_at, ended_by, is_put_away, shown_after, ...room } =
    row;
  const race = { activity, seed, deck_revision, starts_at, active_at, ended_by, is_put_away, shown_after };
  return {
    ...room,
    race: seed === null ? null : ({ ...race, room: room.code, number: room.last_race } as RaceRecord),
  };
}

/** A room that a moderator closed hides its owner's decks, and they must not come back when it goes. */
async function keepDecksHidden(db: Database, code: string): Promise<void> {
  const hidden = db
    .selectFrom('activities')
    .innerJoin('rooms', 'code', 'room')
    .innerJoin('decks', (join) =>
      join.onRef('decks.id', '=', 'deck_id').onRef('decks.owner_id', '=', 'rooms.owner_id'),
    )
    .select('decks.id')
    .where('code', '=', code)
    .where('closed_by', '=', 'moderator');
  for (const { id } of await hidden.execute())
    await db.updateTable('decks').set({ is_hidden: 1 }).where('id', '=', id).execute();
}

/** Removes rooms with their activities, members, games and boards, one at a time. */
export async function removeRooms(db: Database, rooms: readonly { readonly code: string }[]): Promise<void> {
  if (!rooms.length) return;
  for (const { code } of rooms) {
    await keepDecksHidden(db, code);
    await db.transaction().execute(async (transaction) => {
      await lockRoom(transaction, code);
      await removePlayers(transaction, await memberIdsOf(transaction, code));
      await transaction.deleteFrom('rooms').where('code', '=', code).execute();
    });
    await removeBoardsLike(db, `%#${code}%`);
    await removeStrayRacers(db, code);
  }
  await eraseDeleted(db);
}

export class Rooms {
  constructor(private readonly db: Database) {}

  readonly find = batched(async (codes: string[]): Promise<(RoomRecord | undefined)[]> => {
    const rooms = (await roomRows(this.db).where('code', 'in', codes).execute()).map(toRoom);
    return codes.map((code) => rooms.find((room) => room.code === code));
  });

  /** Stores the room, its first activity and its deck together, or none. `full` when its owner has `most` rooms already. */
  create(
    room: Omit<Insertable<Schema['rooms']>, 'code'>,
    activity: NewActivity,
    newCode: () => string,
    most: number,
  ): Promise<{ readonly code: string } | 'full' | 'no-deck'> {
    return asOwner(this.db, room.owner_id, async (db) => {
      const own = await db.selectFrom('rooms').select('code').where('owner_id', '=', room.owner_id).execute();
      if (own.length >= most) return 'full';
      const stored = await storeDeckOf(db, activity);
      if (!stored) return 'no-deck';
      for (;;) {
        const made = await db
          .insertInto('rooms')
          .values({ ...room, code: newCode() })
          .onConflict((conflict) => conflict.column('code').doNothing())
          .returning('code')
          .executeTakeFirst();
        if (!made) continue;
        await insertActivity(db, made.code, stored);
        return made;
      }
    });
  }

  /** An owner's rooms, or the one with a code, each with how many members and games it has. The latest first. */
  async list(
    which: Pick<RoomRecord, 'owner_id'> | Pick<RoomRecord, 'code'>,
  ): Promise<(RoomRecord & { members: number; games: number })[]> {
    const own = sql`members where members.room = rooms.code`;
    const rows = await roomRows(this.db)
      .select(sql<number>`(select count(*) from ${own})`.as('members'))
      .select(sql<number>`(select coalesce(sum(finished + quit), 0) from ${own})`.as('games'))
      .where((where) => where.and(which))
      .orderBy('created_at', 'desc')
      .orderBy('code')
      .execute();
    return rows.map(({ members, games, ...row }) => ({ ...toRoom(row), members, games }));
  }

  async update(code: string, changes: RoomChanges): Promise<void> {
    await this.db.updateTable('rooms').set(changes).where('code', '=', code).execute();
  }

  /** Removes the members, their games, the races and the due dates. Gives how many members there were. */
  async endYear(code: string): Promise<number> {
    const removed = await this.db.transaction().execute(async (db) => {
      await reviseRoom(db, code);
      await db.deleteFrom('races').where('room', '=', code).execute();
      await db.updateTable('activities').set({ due_at: null }).where('room', '=', code).execute();
      const ids = await memberIdsOf(db, code);
      await removePlayers(db, ids);
      return ids.length;
    });
    await removeStrayRacers(this.db, code);
    await eraseDeleted(this.db);
    return removed;
  }

  remove(code: string): Promise<void> {
    return removeRooms(this.db, [{ code }]);
  }

  async clearUnusedSince(time: number): Promise<void> {
    await removeRooms(
      this.db,
      await this.db.selectFrom('rooms').select('code').where('used_at', '<=', time).execute(),
    );
  }
}
