import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { HostedMember, Hosting, Member, PassHolder } from '../../../components/protocol/rooms.js';
import { FairQueue } from '../../fair-queue.js';
import { batched } from '../batched.js';
import { inChunks } from '../chunks.js';
import { eraseDeleted } from '../erase.js';
import { lockBoardsOf, lockPlayers, lockRoom } from '../locks.js';
import { memberKey } from '../names.js';
import type { ProfileFields } from '../players.js';
import { removePlayers } from '../removal.js';
import type { Database, Flag, Schema } from '../schema.js';
import { hashSecret } from '../secrets.js';
import { removeStrayRacers } from './racers.js';

export interface NewMember extends ProfileFields {
  readonly room: string;
  readonly token: string;
  readonly pass: string;
  readonly hasMadeUpName?: boolean;
}

export type Name = Pick<ProfileFields, 'name' | 'key'>;

type Counts = Hosting['counts'];

export interface Census extends Counts {
  /** Changes with the members, their names, their passes and their games. */
  readonly revision: string;
}

/** In a full room, a member who joined by themselves, and has been there for `idleMs` with no game gives up their place. */
export interface Places {
  readonly most: number;
  readonly idleMs: number;
}

type Ids = SelectQueryBuilder<Schema, 'members' | 'players', { id: number }>;

const IS_IDLE = sql<boolean>`(is_listed = 0 and finished + quit = 0)`;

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
): Promise<PassHolder | 'taken' | 'full' | { readonly displaced?: Ids }> {
  const members = membersOf(db, room);
  const earlier = await members
    .select(['name', 'avatar', 'pass'])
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
    .where(IS_IDLE)
    .limit(1);
  return (await displaced.executeTakeFirst()) ? { displaced } : 'full';
}

/** Their room must be locked, and their names free. */
async function insertMembers(
  transaction: Database,
  members: readonly NewMember[],
  isListed: Flag,
  now: number,
): Promise<PassHolder[]> {
  const added: PassHolder[] = [];
  for (const some of inChunks(members)) {
    const players = await transaction
      .insertInto('players')
      .values(
        some.map(({ room, name, key, avatar }) => ({
          name,
          name_key: memberKey(room, key),
          avatar,
          created_at: now,
        })),
      )
      .returning(['id', 'name_key'])
      .execute();
    const ids = new Map(players.map(({ id, name_key }) => [name_key, id]));
    const numbered = some.map((member) => ({
      ...member,
      id: ids.get(memberKey(member.room, member.key)) as number,
    }));
    await transaction
      .insertInto('members')
      .values(
        numbered.map(({ id, room, token, pass, hasMadeUpName }) => ({
          player_id: id,
          room,
          token_hash: hashSecret(token),
          pass,
          is_listed: isListed,
          has_made_up_name: hasMadeUpName ? 1 : 0,
        })),
      )
      .execute();
    added.push(...numbered.map(({ id, name, avatar, pass }) => ({ id, name, avatar, pass })));
  }
  return added;
}

/** By their names' keys, as {@link memberKey} gives them. */
async function holdersOf(db: Database, room: string): Promise<Map<string, PassHolder>> {
  const members = await membersOf(db, room).select(['name_key', 'name', 'avatar', 'pass']).execute();
  return new Map(members.map(({ name_key, ...member }) => [name_key, member]));
}

async function admit(
  transaction: Database,
  fields: NewMember,
  places: Places,
  now: number,
): Promise<PassHolder | 'no-room' | 'full' | 'taken'> {
  const { room } = fields;
  // This locks the room, so that those who join together take turns.
  const use = transaction.updateTable('rooms').set({ used_at: now }).where('code', '=', room);
  if (!(await use.executeTakeFirstOrThrow()).numUpdatedRows) return 'no-room';
  const found = await admission(transaction, fields, places, now);
  if (typeof found === 'string' || 'id' in found) return found;
  if (found.displaced && !(await removeFound(transaction, found.displaced))) return 'full';
  const [member] = await insertMembers(transaction, [fields], 0, now);
  return member as PassHolder;
}

export class Members {
  private readonly joins = new FairQueue();

  constructor(private readonly db: Database) {}

  /** In order of joining: all, or so many of the latest. */
  async list(room: string, latest?: number): Promise<HostedMember[]> {
    const rows = await membersOf(this.db, room)
      .select(['name', 'avatar', 'pass', 'created_at as joinedAt', 'finished as games', 'quit'])
      .select(['is_listed', 'has_made_up_name'])
      .clearOrderBy()
      .orderBy('players.id', 'desc')
      .limit(latest ?? Number.MAX_SAFE_INTEGER)
      .execute();
    return rows.reverse().map(({ is_listed, has_made_up_name, ...member }) => ({
      ...member,
      isListed: is_listed === 1,
      hasMadeUpName: has_made_up_name === 1,
    }));
  }

  /** Those who ask together share one reading. */
  readonly census = batched(async (rooms: string[]): Promise<Census[]> => {
    const sum = (figure: unknown): RawBuilder<number> => sql`coalesce(sum(${figure}), 0)`;
    const found = new Map<string, Census>();
    for (const room of new Set(rooms)) {
      const { ids, revisions, ...counts } = await this.db
        .selectFrom('members')
        .innerJoin('players', 'players.id', 'player_id')
        .select([
          sum(sql`finished + quit`).as('games'),
          sum(sql`case when ${IS_IDLE} then 1 else 0 end`).as('withoutGame'),
          sum(sql`1 - has_made_up_name`).as('typedNames'),
          sum(sql`player_id`).as('ids'),
          sum(sql`revision`).as('revisions'),
        ])
        .where('room', '=', room)
        .executeTakeFirstOrThrow();
      found.set(room, { ...counts, revision: `${ids}.${revisions}` });
    }
    return rooms.map((room) => found.get(room) as Census);
  });

  /** Gives the member who has the token, whether or not this call added them. */
  add(fields: NewMember, places: Places, now: number): Promise<PassHolder | 'no-room' | 'full' | 'taken'> {
    // A flood of joins has one place in the queue for the writer, and those that fail write nothing.
    return this.joins.run(fields.room, async () => {
      const found = await admission(this.db, fields, places, now);
      if (typeof found === 'string' || 'id' in found) return found;
      return this.db.transaction().execute((db) => admit(db, fields, places, now));
    });
  }

  /**
   * Adds all of a list or none, and gives a member for each of it. Where a name is taken, that is its holder, unless
   * `checkHolder` throws.
   */
  addListed(
    room: string,
    listed: readonly NewMember[],
    {
      most,
      now,
      checkHolder,
    }: { most: number; now: number; checkHolder(holder: Member, wanted: Name): void },
  ): Promise<{ members: PassHolder[]; existing: number[] } | 'no-room' | 'full'> {
    return this.db.transaction().execute(async (db) => {
      if (!(await lockRoom(db, room))) return 'no-room';
      const holders = await holdersOf(db, room);
      const found = listed.map((wanted) => {
        const holder = holders.get(memberKey(room, wanted.key));
        if (holder) checkHolder(holder, wanted);
        return holder;
      });
      const fresh = listed.filter((_, index) => !found[index]);
      if (holders.size + fresh.length > most) return 'full';
      const existing = found.flatMap((holder) => holder?.id ?? []);
      await lockPlayers(db, existing);
      if (existing.length)
        await db.updateTable('members').set({ is_listed: 1 }).where('player_id', 'in', existing).execute();
      const added = (await insertMembers(db, fresh, 1, now)).values();
      return { members: found.map((holder) => holder ?? (added.next().value as PassHolder)), existing };
    });
  }

  /** Gives each of some members the first of their `names` that is free. Leaves out those for whom none is. */
  rename(
    room: string,
    ids: readonly number[],
    names: () => Iterable<Name>,
    hasMadeUpName: boolean,
  ): Promise<Member[]> {
    return this.db.transaction().execute(async (db) => {
      await lockRoom(db, room);
      const holders = await holdersOf(db, room);
      const wanted = new Set(ids);
      const members = [...holders.values()].filter(({ id }) => wanted.has(id));
      await lockPlayers(
        db,
        members.map(({ id }) => id),
      );
      const renamed: Member[] = [];
      for (const member of members) {
        const { id, avatar } = member;
        for (const { name, key } of names()) {
          const name_key = memberKey(room, key);
          if ((holders.get(name_key) ?? member).id !== id) continue;
          holders.set(name_key, member);
          await db.updateTable('players').set({ name, name_key }).where('id', '=', id).execute();
          renamed.push({ id, name, avatar });
          break;
        }
      }
      const changed = renamed.map(({ id }) => id);
      if (!changed.length) return [];
      await db
        .updateTable('members')
        .set({ has_made_up_name: hasMadeUpName ? 1 : 0 })
        .where('player_id', 'in', changed)
        .execute();
      await lockBoardsOf(db, changed);
      return renamed;
    });
  }

  async has(room: string, id: number): Promise<boolean> {
    return Boolean(await membersOf(this.db, room).where('players.id', '=', id).executeTakeFirst());
  }

  /** Removes some members of a room with their games, or else all who joined by themselves and have no game. Gives how many. */
  async remove(room: string, ids?: readonly number[]): Promise<number> {
    const removed = await this.db.transaction().execute(async (db) => {
      await lockRoom(db, room);
      const members = membersOf(db, room);
      return removeFound(db, ids ? members.where('players.id', 'in', ids) : members.where(IS_IDLE));
    });
    await removeStrayRacers(this.db, room);
    await eraseDeleted(this.db);
    return removed;
  }
}
