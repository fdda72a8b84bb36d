import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import { batched } from '../batched.js';
import { lockPlayersAndTheirBoards } from '../locks.js';
import { asOwner } from '../owner-lock.js';
import type { Database, Schema } from '../schema.js';

/** A room without its options, which may be large. */
export type RoomRecord = Omit<Selectable<Schema['rooms']>, 'options'>;

export type RoomChanges = Pick<
  Updateable<Schema['rooms']>,
  'title' | 'is_locked' | 'generates_names' | 'closed_by' | 'used_at'
>;

export const ROOM_COLUMNS = [
  'code',
  'owner_id',
  'title',
  'game',
  'rules',
  'board',
  'has_deck',
  'deck_id',
  'is_locked',
  'generates_names',
  'closed_by',
  'rooms.created_at',
  'used_at',
  'rooms.race',
  'race_seed',
  'race_starts_at',
  'race_is_over',
] as const;

const NO_RACE = { race_seed: null, race_starts_at: null };

/** Calls off the race, and locks the room, then its members, then its boards. Gives the members' ids. */
async function lockRoom(transaction: Database, code: string): Promise<number[]> {
  await transaction.updateTable('rooms').set(NO_RACE).where('code', '=', code).execute();
  const members = await transaction
    .selectFrom('members')
    .select('player_id')
    .where('room', '=', code)
    .execute();
  const ids = members.map(({ player_id }) => player_id);
  await lockPlayersAndTheirBoards(transaction, ids);
  return ids;
}

/** Removes rooms with their members and games, one at a time. */
export async function removeRooms(db: Database, rooms: readonly { readonly code: string }[]): Promise<void> {
  for (const { code } of rooms) {
    await db.transaction().execute(async (transaction) => {
      const ids = await lockRoom(transaction, code);
      if (ids.length) await transaction.deleteFrom('players').where('id', 'in', ids).execute();
      await transaction.deleteFrom('rooms').where('code', '=', code).execute();
    });
    await db.deleteFrom('racers').where('room', '=', code).execute();
    // They are empty now, and housekeeping takes them away.
    await db.updateTable('boards').set({ expires_at: 0 }).where('key', 'like', `%#${code}`).execute();
  }
}

export async function removeRoomsOf(db: Database, ownerId: number): Promise<void> {
  await removeRooms(
    db,
    await db.selectFrom('rooms').select('code').where('owner_id', '=', ownerId).execute(),
  );
}

export class Rooms {
  constructor(private readonly db: Database) {}

  readonly find = batched(async (codes: string[]): Promise<(RoomRecord | undefined)[]> => {
    const rooms = await this.db.selectFrom('rooms').select(ROOM_COLUMNS).where('code', 'in', codes).execute();
    return codes.map((code) => rooms.find((room) => room.code === code));
  });

  /** As JSON. */
  async optionsOf(code: string): Promise<string | undefined> {
    return (await this.db.selectFrom('rooms').select('options').where('code', '=', code).executeTakeFirst())
      ?.options;
  }

  /** `full` when its owner has `most` rooms already, and `taken` when its code is. */
  create(room: Insertable<Schema['rooms']>, most: number): Promise<RoomRecord | 'full' | 'taken'> {
    return asOwner(this.db, room.owner_id, async (db) => {
      const own = await db.selectFrom('rooms').select('code').where('owner_id', '=', room.owner_id).execute();
      if (own.length >= most) return 'full';
      const insertion = db
        .insertInto('rooms')
        .values(room)
        .onConflict((conflict) => conflict.column('code').doNothing());
      return (await insertion.returning(ROOM_COLUMNS).executeTakeFirst()) ?? 'taken';
    });
  }

  /** An owner's rooms, or the one with a code, each with how many members it has. The latest first. */
  list(
    which: Pick<RoomRecord, 'owner_id'> | Pick<RoomRecord, 'code'>,
  ): Promise<(RoomRecord & { members: number })[]> {
    return this.db
      .selectFrom('rooms')
      .select(ROOM_COLUMNS)
      .select(sql<number>`(select count(*) from members where room = rooms.code)`.as('members'))
      .where((where) => where.and(which))
      .orderBy('created_at', 'desc')
      .orderBy('code')
      .execute();
  }

  async update(code: string, changes: RoomChanges): Promise<void> {
    await this.db.updateTable('rooms').set(changes).where('code', '=', code).execute();
  }

  /** Does nothing while a race is counting down, so that two presses of Start make one. */
  async startRace(code: string, seed: string, now: number, startsAt: number): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ race: sql`race + 1`, race_seed: seed, race_starts_at: startsAt, race_is_over: 0, used_at: now })
      .where('code', '=', code)
      .where(sql<boolean>`(race_is_over = 1 or coalesce(race_starts_at, 0) <= ${now})`)
      .execute();
  }

  async finishRace({ code, race }: RoomRecord): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ race_is_over: 1 })
      .where('code', '=', code)
      .where('race', '=', race)
      .execute();
  }

  async dropRace(code: string): Promise<void> {
    await this.db.updateTable('rooms').set(NO_RACE).where('code', '=', code).execute();
  }

  /** Removes the games and the race, and keeps the members. */
  clear(code: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      const ids = await lockRoom(db, code);
      if (!ids.length) return;
      for (const table of ['bests', 'entries', 'games'] as const)
        await db.deleteFrom(table).where('player_id', 'in', ids).execute();
    });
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
