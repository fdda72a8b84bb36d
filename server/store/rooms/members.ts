import { type SelectQueryBuilder, sql } from 'kysely';
import type { HostedMember, Member } from '../../../components/protocol/rooms.js';
import { FairQueue } from '../../fair-queue.js';
import { batched } from '../batched.js';
import { eraseDeleted } from '../erase.js';
import { lockPlayers } from '../locks.js';
import { memberKey } from '../names.js';
import type { ProfileFields } from '../players.js';
import { removePlayers } from '../removal.js';
import type { Database, Schema } from '../schema.js';
import { hashSecret } from '../secrets.js';
import { removeStrayRacers } from './racers.js';
import { ROOM_COLUMNS, type RoomRecord } from './rooms.js';

/** What a token opens: a member with their room, both as they are now. */
export interface MemberSession {
  readonly member: Member;
  /** See `locks.ts`. */
  readonly revision: number;
  /** What their games take. */
  readonly bytes: number;
  /** Whether they have entered the room's latest race, and whether their game of it is in. */
  readonly hasEntered: boolean;
  readonly hasFinished: boolean;
  readonly room: RoomRecord;
}

export interface NewMember extends ProfileFields {
  readonly room: string;
  readonly token: string;
}

/** In a full room, a member who has been there for `idleMs` with no game gives up their place. */
export interface Places {
  readonly most: number;
  readonly idleMs: number;
}

type Ids = SelectQueryBuilder<Schema, 'members' | 'players', { id: number }>;

const MEMBER_COLUMNS = ['players.id', 'name', 'avatar'] as const;
const HAS_NO_GAME = sql<boolean>`not exists (select 1 from entries where entries.player_id = players.id)`;

/** In order of joining. */
const membersOf = (db: Database, room: string): Ids =>
  db
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'player_id')
    .select('players.id')
    .where('room', '=', room)
    .orderBy('players.id');

/** Removes those whom a query still finds once they are locked: a game of theirs may have been on its way in. Gives how many. */
async function removeFound(transaction: Database, query: Ids): Promise<number> {
  const find = async (some: Ids): Promise<number[]> => (await some.execute()).map(({ id }) => id);
  const locked = await find(query);
  if (!locked.length) return 0;
  await lockPlayers(transaction, locked);
  const ids = await find(query.where('players.id', 'in', locked));
  await removePlayers(transaction, ids);
  return ids.length;
}

/** How things stand for somebody who would join: who has their token already, or what is in their way. */
async function admission(
  db: Database,
  { room, token, key }: NewMember,
  { most, idleMs }: Places,
  now: number,
): Promise<Member | 'taken' | 'full' | { readonly displaced?: Ids }> {
  const members = membersOf(db, room);
  const earlier = await members
    .select(['name', 'avatar'])
    .where('token_hash', '=', hashSecret(token))
    .executeTakeFirst();
  if (earlier) return earlier;
  if (await members.where('name_key', '=', memberKey(room, key)).executeTakeFirst()) return 'taken';
  const lastPlace = db
    .selectFrom('members')
    .select('player_id')
    .where('room', '=', room)
    .limit(1)
    .offset(most - 1);
  if (!(await lastPlace.executeTakeFirst())) return {};
  const displaced = members
    .where('created_at', '<', now - idleMs)
    .where(HAS_NO_GAME)
    .limit(1);
  return (await displaced.executeTakeFirst()) ? { displaced } : 'full';
}

async function admit(
  transaction: Database,
  fields: NewMember,
  places: Places,
  now: number,
): Promise<Member | 'no-room' | 'full' | 'taken'> {
  const { room, token, name, key, avatar } = fields;
  // This locks the room, so that those who join together take turns.
  const use = transaction.updateTable('rooms').set({ used_at: now }).where('code', '=', room);
  if (!(await use.executeTakeFirstOrThrow()).numUpdatedRows) return 'no-room';
  const found = await admission(transaction, fields, places, now);
  if (typeof found === 'string' || 'id' in found) return found;
  if (found.displaced && !(await removeFound(transaction, found.displaced))) return 'full';
  const member = await transaction
    .insertInto('players')
    .values({ name, name_key: memberKey(room, key), avatar, created_at: now })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returning(['id', 'name', 'avatar'])
    .executeTakeFirst();
  if (!member) return 'taken';
  await transaction
    .insertInto('members')
    .values({ player_id: member.id, room, token_hash: hashSecret(token) })
    .execute();
  return member;
}

export class Members {
  private readonly joins = new FairQueue();

  constructor(private readonly db: Database) {}

  /** Every poll comes here, so one query serves all who ask together. Nothing is remembered, and so nothing is stale. */
  readonly sessionOf = batched(async (tokens: string[]): Promise<(MemberSession | undefined)[]> => {
    const hashes = tokens.map(hashSecret);
    const inRace = sql`where racers.room = rooms.code and member_id = players.id and racers.race = rooms.race`;
    const rows = await this.db
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player_id')
      .innerJoin('rooms', 'code', 'room')
      .select([...MEMBER_COLUMNS, 'revision', 'bytes', 'token_hash', ...ROOM_COLUMNS])
      .select(sql<number>`(select count(*) from racers ${inRace})`.as('entered'))
      .select(
        sql<number>`(select count(*) from racers join games on games.round = racers.round ${inRace})`.as(
          'finished',
        ),
      )
      .where('token_hash', 'in', hashes)
      .execute();
    const sessions = new Map(
      rows.map(({ id, name, avatar, revision, bytes, token_hash, entered, finished, ...room }) => [
        token_hash,
        {
          member: { id, name, avatar },
          revision,
          bytes,
          hasEntered: entered > 0,
          hasFinished: finished > 0,
          room,
        },
      ]),
    );
    return hashes.map((hash) => sessions.get(hash));
  });

  /** In order of joining. Those who ask together get the same list. */
  readonly list = batched(async (rooms: string[]): Promise<(readonly HostedMember[])[]> => {
    const lists = new Map<string, HostedMember[]>();
    for (const room of new Set(rooms)) {
      const members = membersOf(this.db, room)
        .select(['name', 'avatar', 'created_at as joinedAt'])
        .select(sql<number>`(select count(*) from entries where entries.player_id = players.id)`.as('games'));
      lists.set(room, await members.execute());
    }
    return rooms.map((room) => lists.get(room) ?? []);
  });

  /** Gives the member who has the token, whether or not this call added them. */
  add(fields: NewMember, places: Places, now: number): Promise<Member | 'no-room' | 'full' | 'taken'> {
    // A flood of joins has one place in the queue for the writer, and those that fail write nothing.
    return this.joins.run(fields.room, async () => {
      const found = await admission(this.db, fields, places, now);
      if (typeof found === 'string' || 'id' in found) return found;
      return this.db.transaction().execute((db) => admit(db, fields, places, now));
    });
  }

  async has(room: string, id: number): Promise<boolean> {
    return Boolean(await membersOf(this.db, room).where('players.id', '=', id).executeTakeFirst());
  }

  /** Removes some members of a room with their games, or else all who have no game. Gives how many. */
  async remove(room: string, ids?: readonly number[]): Promise<number> {
    const removed = await this.db.transaction().execute((db) => {
      const members = membersOf(db, room);
      return removeFound(db, ids ? members.where('players.id', 'in', ids) : members.where(HAS_NO_GAME));
    });
    await removeStrayRacers(this.db);
    await eraseDeleted(this.db);
    return removed;
  }
}
