import { sql } from 'kysely';
import type { Member, PassHolder } from '../../../components/protocol/rooms.js';
import { batched } from '../batched.js';
import { lockPlayers } from '../locks.js';
import type { Database } from '../schema.js';
import { hashSecret } from '../secrets.js';
import { type RoomRecord, roomRows, toRoom } from './rooms.js';

/** What a token opens: a member with their room, both as they are now. */
export interface MemberSession {
  readonly member: Member;
  readonly pass: string;
  /** See `locks.ts`. */
  readonly revision: number;
  /** What their games take. */
  readonly bytes: number;
  /** Whether they have entered the room's latest race, and whether their game of it is in. */
  readonly hasEntered: boolean;
  readonly hasFinished: boolean;
  readonly room: RoomRecord;
}

/** Members' tokens and passes. */
export class MemberSessions {
  constructor(private readonly db: Database) {}

  /** Every poll comes here, so one query serves all who ask together. Nothing is remembered, and so nothing is stale. */
  readonly find = batched(async (tokens: string[]): Promise<(MemberSession | undefined)[]> => {
    const hashes = tokens.map(hashSecret);
    const inRace = sql`where racers.room = code and racers.race = last_race and member_id = players.id`;
    const rows = await roomRows(this.db)
      .innerJoin('members', 'members.room', 'code')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['players.id', 'name', 'avatar', 'players.revision as ownRevision'])
      .select(['pass', 'bytes', 'token_hash', 'pass_token_hash'])
      .select([
        sql<number>`(select count(*) from racers ${inRace})`.as('entered'),
        sql<number>`(select count(*) from racers join games on games.round = racers.round ${inRace})`.as(
          'sent',
        ),
      ])
      .where((where) => where('token_hash', 'in', hashes).or('pass_token_hash', 'in', hashes))
      .execute();
    const sessions = new Map<string | null, MemberSession>();
    for (const { id, name, avatar, ownRevision, pass, bytes, entered, sent, ...row } of rows) {
      const { token_hash, pass_token_hash, ...room } = row;
      const session = {
        member: { id, name, avatar },
        pass,
        revision: ownRevision,
        bytes,
        hasEntered: entered > 0,
        hasFinished: sent > 0,
        room: toRoom(room),
      };
      sessions.set(token_hash, session).set(pass_token_hash, session);
    }
    return hashes.map((hash) => sessions.get(hash));
  });

  /** Makes a token good for whoever has a pass, and gives them. A wrong pass writes nothing. */
  async openWithPass(room: string, pass: string, token: string): Promise<PassHolder | undefined> {
    const found = await this.db
      .selectFrom('members')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['id', 'name', 'avatar', 'pass', 'pass_token_hash'])
      .where((where) => where.and({ room, pass }))
      .executeTakeFirst();
    if (!found) return undefined;
    const { pass_token_hash, ...holder } = found;
    if (pass_token_hash === hashSecret(token)) return holder;
    const { numUpdatedRows } = await this.db
      .updateTable('members')
      .set({ pass_token_hash: hashSecret(token) })
      .where((where) => where.and({ room, pass }))
      .executeTakeFirstOrThrow();
    return numUpdatedRows ? holder : undefined;
  }

  /** Ends a member's pass and their tokens. `unusedToken` is one that nobody is given. */
  replacePass(id: number, pass: string, unusedToken: string): Promise<PassHolder | undefined> {
    return this.db.transaction().execute(async (db) => {
      await lockPlayers(db, [id]);
      await db
        .updateTable('members')
        .set({ pass, token_hash: hashSecret(unusedToken), pass_token_hash: null })
        .where('player_id', '=', id)
        .execute();
      const member = await db
        .selectFrom('players')
        .select(['id', 'name', 'avatar'])
        .where('id', '=', id)
        .executeTakeFirst();
      return member && { ...member, pass };
    });
  }
}
