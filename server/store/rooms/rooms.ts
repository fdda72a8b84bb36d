import { type Insertable, type Selectable, sql, type Updateable } from 'kysely';
import { batched } from '../batched.js';
import { removeBoard } from '../dated-boards.js';
import { addDeck, holdDeck, type NewDeck } from '../decks.js';
import { eraseDeleted } from '../erase.js';
import { asOwner } from '../locks.js';
import { removeGamesOf, removePlayers } from '../removal.js';
import type { Database, Schema } from '../schema.js';
import { lastId } from '../sequences.js';
import { removeStrayRacers } from './racers.js';

/** A room without its options, which may be large. */
export type RoomRecord = Omit<Selectable<Schema['rooms']>, 'options'>;

export type RoomChanges = Pick<
  Updateable<Schema['rooms']>,
  'title' | 'link' | 'is_locked' | 'generates_names' | 'closed_by' | 'used_at'
>;

export const ROOM_COLUMNS = [
  'code',
  'owner_id',
  'title',
  'link',
  'game',
  'rules',
  'board',
  'has_deck',
  'deck_id',
  'brand_id',
  'is_locked',
  'generates_names',
  'closed_by',
  'rooms.created_at',
  'used_at',
  'rooms.race',
  'race_seed',
  'race_starts_at',
  'race_is_over',
  'race_shown_after',
] as const;

const NO_RACE = { race_seed: null, race_starts_at: null };

/** Calls off the race, which locks the room. Gives its members' ids. */
async function lockRoom(transaction: Database, code: string): Promise<number[]> {
  await transaction.updateTable('rooms').set(NO_RACE).where('code', '=', code).execute();
  const members = transaction.selectFrom('members').select('player_id').where('room', '=', code);
  return (await members.execute()).map(({ player_id }) => player_id);
}

/** Removes rooms with their members, games and boards, one at a time. */
export async function removeRooms(db: Database, rooms: readonly { readonly code: string }[]): Promise<void> {
  if (!rooms.length) return;
  for (const { code } of rooms) {
    await db.transaction().execute(async (transaction) => {
      await removePlayers(transaction, await lockRoom(transaction, code));
      await transaction.deleteFrom('rooms').where('code', '=', code).execute();
    });
    const boards = db.selectFrom('boards').select('key').where('key', 'like', `%#${code}`);
    for (const { key } of await boards.execute()) await removeBoard(db, key);
  }
  await removeStrayRacers(db);
  await eraseDeleted(db);
}

export interface NewRoom extends Omit<Insertable<Schema['rooms']>, 'code' | 'deck_id' | 'has_deck'> {
  /** A stored deck's id, or a deck to store with the room. */
  readonly deck?: string | NewDeck;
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

  /** Stores the room and its deck together, or neither. `full` when its owner has `most` rooms already. */
  create(
    { deck, ...room }: NewRoom,
    newCode: () => string,
    most: number,
  ): Promise<RoomRecord | 'full' | 'no-deck'> {
    return asOwner(this.db, room.owner_id, async (db) => {
      const own = await db.selectFrom('rooms').select('code').where('owner_id', '=', room.owner_id).execute();
      if (own.length >= most) return 'full';
      const deckId = typeof deck === 'object' ? (await addDeck(db, deck)).id : deck;
      if (deckId && !(await holdDeck(db, deckId))) return 'no-deck';
      for (;;) {
        const made = await db
          .insertInto('rooms')
          .values({ ...room, code: newCode(), has_deck: deckId ? 1 : 0, deck_id: deckId })
          .onConflict((conflict) => conflict.column('code').doNothing())
          .returning(ROOM_COLUMNS)
          .executeTakeFirst();
        if (made) return made;
      }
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
      .set({
        race: sql`race + 1`,
        race_seed: seed,
        race_starts_at: startsAt,
        race_is_over: 0,
        race_shown_after: null,
        used_at: now,
      })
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

  /** Ends the race for good, since one of its games is about to be watched. */
  async noteRaceShown({ code, race }: RoomRecord): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ race_is_over: 1, race_shown_after: await lastId(this.db, 'games') })
      .where((where) => where.and({ code, race }))
      .where('race_shown_after', 'is', null)
      .execute();
  }

  async dropRace(code: string): Promise<void> {
    await this.db.updateTable('rooms').set(NO_RACE).where('code', '=', code).execute();
  }

  /** Removes the games and the race, and keeps the members. */
  async clear(code: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await removeGamesOf(db, await lockRoom(db, code));
      await db.updateTable('members').set({ bytes: 0 }).where('room', '=', code).execute();
    });
    await eraseDeleted(this.db);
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
