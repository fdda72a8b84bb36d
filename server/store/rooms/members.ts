import { sql } from 'kysely';
import type { HostedMember, Member } from '../../../components/protocol/rooms.js';
import { batched } from '../batched.js';
import type { ProfileFields } from '../players.js';
import type { Database } from '../schema.js';
import { ROOM_COLUMNS, type RoomRecord } from './rooms.js';

/** A member with their room, both as they are now. */
export interface Seat {
  readonly member: Member;
  /** See `locks.ts`. */
  readonly revision: number;
  /** Whether their game of the room's latest race is in. */
  readonly hasFinished: boolean;
  readonly room: RoomRecord;
}

export interface NewMember extends ProfileFields {
  readonly room: string;
  readonly tokenHash: string;
}

/** No nickname has a `#`, so a member's name is never found or missed outside their room. */
export const memberKey = (room: string, key: string): string => `#${room} ${key}`;

/** For a query of `players`. */
export const IS_NOT_A_MEMBER = sql<boolean>`players.name_key not like '#%'`;

const MEMBER_COLUMNS = ['players.id', 'name', 'avatar'] as const;

/** Removes the first member to have joined before then who has no game, and so nothing to lose. False if there is none. */
async function freePlace(transaction: Database, room: string, joinedBefore: number): Promise<boolean> {
  const first = transaction
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'player_id')
    .select('players.id')
    .where('room', '=', room)
    .where('created_at', '<', joinedBefore)
    .where(sql<boolean>`not exists (select 1 from entries where entries.player_id = players.id)`)
    .orderBy('players.id')
    .limit(1);
  const removal = transaction.deleteFrom('players').where('id', 'in', first);
  return (await removal.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export class Members {
  constructor(private readonly db: Database) {}

  /** Every poll comes here, so one query serves all who ask together. Nothing is remembered, and so nothing is stale. */
  readonly seatOf = batched(async (tokenHashes: string[]): Promise<(Seat | undefined)[]> => {
    const finished = sql<number>`(select count(*) from racers join games on games.round = racers.round
      where racers.room = rooms.code and member_id = players.id and racers.race = rooms.race)`;
    const rows = await this.db
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player_id')
      .innerJoin('rooms', 'code', 'room')
      .select([...MEMBER_COLUMNS, 'revision', 'token_hash', finished.as('finished'), ...ROOM_COLUMNS])
      .where('token_hash', 'in', tokenHashes)
      .execute();
    const seats = new Map(
      rows.map(({ id, name, avatar, revision, token_hash, finished, ...room }) => [
        token_hash,
        { member: { id, name, avatar }, revision, hasFinished: finished > 0, room },
      ]),
    );
    return tokenHashes.map((hash) => seats.get(hash));
  });

  /**
   * Gives the member who has the token, whether or not this call added them. In a full room, one who has been there for
   * `idleMs` with no game gives up their place.
   */
  add(
    { room, tokenHash, name, key, avatar }: NewMember,
    { most, idleMs }: { readonly most: number; readonly idleMs: number },
    now: number,
  ): Promise<Member | 'no-room' | 'full' | 'taken'> {
    return this.db.transaction().execute(async (db) => {
      // A write, so that those who join together take turns.
      const use = db.updateTable('rooms').set({ used_at: now }).where('code', '=', room);
      if (!(await use.executeTakeFirstOrThrow()).numUpdatedRows) return 'no-room';
      const earlier = await db
        .selectFrom('members')
        .innerJoin('players', 'players.id', 'player_id')
        .select(MEMBER_COLUMNS)
        .where('token_hash', '=', tokenHash)
        .executeTakeFirst();
      if (earlier) return earlier;
      const nameKey = memberKey(room, key);
      const namesake = db.selectFrom('players').select('id').where('name_key', '=', nameKey);
      if (await namesake.executeTakeFirst()) return 'taken';
      const lastPlace = db
        .selectFrom('members')
        .select('player_id')
        .where('room', '=', room)
        .limit(1)
        .offset(most - 1);
      if ((await lastPlace.executeTakeFirst()) && !(await freePlace(db, room, now - idleMs))) return 'full';
      const member = await db
        .insertInto('players')
        .values({ name, name_key: nameKey, avatar, created_at: now })
        .onConflict((conflict) => conflict.column('name_key').doNothing())
        .returning(['id', 'name', 'avatar'])
        .executeTakeFirst();
      if (!member) return 'taken';
      await db.insertInto('members').values({ player_id: member.id, room, token_hash: tokenHash }).execute();
      return member;
    });
  }

  async has(room: string, id: number): Promise<boolean> {
    const member = this.db.selectFrom('members').select('room').where('player_id', '=', id);
    return (await member.executeTakeFirst())?.room === room;
  }

  /** In order of joining. */
  list(room: string): Promise<HostedMember[]> {
    return this.db
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player_id')
      .select([...MEMBER_COLUMNS, 'created_at as joinedAt'])
      .select(sql<number>`(select count(*) from entries where entries.player_id = players.id)`.as('games'))
      .where('room', '=', room)
      .orderBy('players.id')
      .execute();
  }
}
