import { type SelectQueryBuilder, sql } from 'kysely';
import { batched } from '../batched.js';
import { addDeck, holdDeck, type NewDeck } from '../decks.js';
import { eraseDeleted } from '../erase.js';
import { asOwner, lockBoardsOf, lockPlayers } from '../locks.js';
import type { Database, Schema } from '../schema.js';
import { memberIdsOf, removeBoardsLike, scopeOf } from './contents.js';
import { removeStrayRacers } from './racers.js';

type Row = Schema['activities'];

/** An activity without its options, which may be large. */
export interface ActivityRecord extends Omit<Row, 'wanted' | 'options'> {
  /** Its deck's latest. */
  readonly deck_revision: number | null;
}

export type ActivityKey = Pick<Row, 'room' | 'id'>;

export interface NewActivity extends Omit<Row, 'room' | 'id' | 'has_deck' | 'deck_id'> {
  /** A stored deck's id, or a deck to store with the activity. */
  readonly deck?: string | NewDeck;
}

function records(db: Database): SelectQueryBuilder<Schema, 'activities', ActivityRecord> {
  return db
    .selectFrom('activities')
    .select(['room', 'id', 'title', 'game', 'rules', 'board', 'has_score', 'has_deck', 'deck_id'])
    .select(['first_revision', 'due_at', 'created_at'])
    .select(sql<number | null>`(select revision from decks where decks.id = deck_id)`.as('deck_revision'))
    .orderBy('id', 'desc');
}

/** Locks the room, and lets its members' screens know that its activities have changed. */
export async function reviseRoom(transaction: Database, code: string): Promise<void> {
  await transaction
    .updateTable('rooms')
    .set({ revision: sql`revision + 1` })
    .where('code', '=', code)
    .execute();
}

/** Stores or holds its deck, before the room is locked. Undefined if that is gone. */
export async function storeDeckOf(
  transaction: Database,
  { deck, ...activity }: NewActivity,
): Promise<Omit<Row, 'room' | 'id'> | undefined> {
  if (deck === undefined) return { ...activity, has_deck: 0, deck_id: null };
  // A list that its owner has stored before is that deck, which may have reached these cards by a correction.
  const { id, revision } =
    typeof deck === 'object'
      ? await addDeck(transaction, deck)
      : { id: deck, revision: activity.first_revision };
  if (!(await holdDeck(transaction, id))) return undefined;
  return { ...activity, has_deck: 1, deck_id: id, first_revision: revision ?? 1 };
}

/** Gives its id, unless the room is gone. */
export async function insertActivity(
  transaction: Database,
  room: string,
  activity: Omit<Row, 'room' | 'id'>,
): Promise<number | undefined> {
  const numbered = await transaction
    .updateTable('rooms')
    .set({ last_activity: sql`last_activity + 1`, revision: sql`revision + 1`, used_at: activity.created_at })
    .where('code', '=', room)
    .returning('last_activity as id')
    .executeTakeFirst();
  if (numbered)
    await transaction
      .insertInto('activities')
      .values({ ...activity, room, ...numbered })
      .execute();
  return numbered?.id;
}

/** Removes an activity's races and games, with all that follows from them. Its room must be locked. */
async function clear(transaction: Database, { room, id }: ActivityKey): Promise<void> {
  await transaction.deleteFrom('races').where('room', '=', room).where('activity', '=', id).execute();
  const ids = await memberIdsOf(transaction, room);
  if (!ids.length) return;
  await lockPlayers(transaction, ids);
  await lockBoardsOf(transaction, ids);
  const scope = scopeOf({ room, id });
  const members = sql`(select player_id from members where room = ${room})`;
  const games = sql`(select game_id from room_games where room = ${room} and activity = ${id})`;
  const sumOfOwn = (figure: string): unknown =>
    sql`(select coalesce(sum(${sql.raw(figure)}), 0) from room_games where member_id = members.player_id)`;
  for (const statement of [
    sql`insert into spent_rounds select round, played_at from games where id in ${games}`,
    sql`delete from bests where player_id in ${members} and board like ${`%#${scope}`}`,
    sql`delete from entries where player_id in ${members} and room = ${scope}`,
    sql`delete from games where id in ${games}`,
    sql`delete from room_games where room = ${room} and activity = ${id}`,
    sql`delete from attainments where member_id in ${members} and activity = ${id}`,
    sql`delete from member_words where member_id in ${members} and activity = ${id}`,
    sql`update members set bytes = ${sumOfOwn('room_games.bytes')}, finished = ${sumOfOwn('1 - is_quit')},
      quit = ${sumOfOwn('is_quit')} where room = ${room}`,
  ])
    await statement.execute(transaction);
}

export class Activities {
  constructor(private readonly db: Database) {}

  /** A room's, the latest first. Those who ask together get the same list. */
  readonly of = batched(async (rooms: string[]): Promise<(readonly ActivityRecord[])[]> => {
    const rows = await records(this.db)
      .where('room', 'in', [...new Set(rooms)])
      .execute();
    return rooms.map((room) => rows.filter((row) => row.room === room));
  });

  /** As JSON. */
  optionsOf({ room, id }: ActivityKey): Promise<Pick<Row, 'wanted' | 'options'> | undefined> {
    return this.db
      .selectFrom('activities')
      .select(['wanted', 'options'])
      .where((where) => where.and({ room, id }))
      .executeTakeFirst();
  }

  /** Stores it and its deck together, or neither. `full` when the room has `most` already. */
  add(
    { code, owner_id }: { readonly code: string; readonly owner_id: number },
    activity: NewActivity,
    most: number,
  ): Promise<number | 'full' | 'no-deck' | 'no-room'> {
    return asOwner(this.db, owner_id, async (db) => {
      const others = await db.selectFrom('activities').select('id').where('room', '=', code).execute();
      if (others.length >= most) return 'full';
      const stored = await storeDeckOf(db, activity);
      return stored ? ((await insertActivity(db, code, stored)) ?? 'no-room') : 'no-deck';
    });
  }

  update({ room, id }: ActivityKey, changes: Pick<Partial<Row>, 'title' | 'due_at'>): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await reviseRoom(db, room);
      await db
        .updateTable('activities')
        .set({ id, ...changes })
        .where((where) => where.and({ room, id }))
        .execute();
    });
  }

  /** Removes its games and races, and keeps the members. */
  async clear(activity: ActivityKey): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await reviseRoom(db, activity.room);
      await clear(db, activity);
    });
    await removeStrayRacers(this.db, activity.room);
    await eraseDeleted(this.db);
  }

  /** With its games, races and boards. False if it is the room's only one. */
  async remove({ room, id }: ActivityKey): Promise<boolean> {
    const isRemoved = await this.db.transaction().execute(async (db) => {
      await reviseRoom(db, room);
      const others = db.selectFrom('activities').select('id').where('room', '=', room).where('id', '<>', id);
      if (!(await others.limit(1).executeTakeFirst())) return false;
      await db
        .deleteFrom('activities')
        .where((where) => where.and({ room, id }))
        .execute();
      await clear(db, { room, id });
      return true;
    });
    if (!isRemoved) return false;
    await removeBoardsLike(this.db, `%#${scopeOf({ room, id })}`);
    await removeStrayRacers(this.db, room);
    await eraseDeleted(this.db);
    return true;
  }
}
