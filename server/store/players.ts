import { sql } from 'kysely';
import type { Profile } from '../../components/rules/profile.js';
import { eraseDeleted } from './erase.js';
import { isDuplicate } from './failures.js';
import { asOwner, lockBoardsOf, lockDecksAndTheirRooms, lockPlayers } from './locks.js';
import { forgetPlayer } from './moderation/log.js';
import { IS_NOT_A_MEMBER, isFreeFor } from './names.js';
import { removePlayers } from './removal.js';
import { removeRooms } from './rooms/rooms.js';
import type { Database, Flag, Progress } from './schema.js';
import { hashSecret } from './secrets.js';
import { lastId } from './sequences.js';

export interface Player extends Profile {
  readonly id: number;
  readonly createdAt: number;
  /** Rises with every change to them or to their scores. */
  readonly revision: number;
  readonly isModerator: Flag;
}

export interface Account extends Player {
  readonly passwordHash: string | null;
  readonly recoveryHash: string | null;
  readonly isBanned: Flag;
}

export interface ProfileFields extends Profile {
  /** The form of the name that must be unique. */
  readonly key: string;
  readonly passwordHash?: string;
}

export const PLAYER_COLUMNS = [
  'id',
  'name',
  'avatar',
  'players.created_at as createdAt',
  'revision',
  'is_moderator as isModerator',
] as const;

const IDS_AT_A_TIME = 5000;

function insert(
  db: Database,
  { name, key, avatar, passwordHash }: ProfileFields,
  now: number,
): Promise<Player | undefined> {
  return db
    .insertInto('players')
    .values({ name, name_key: key, avatar, password_hash: passwordHash ?? null, created_at: now })
    .onConflict((conflict) => conflict.column('name_key').doNothing())
    .returning(PLAYER_COLUMNS)
    .executeTakeFirst();
}

export class Players {
  constructor(private readonly db: Database) {}

  /** Undefined when the name is taken. */
  create(fields: ProfileFields, now: number): Promise<Player | undefined> {
    return insert(this.db, fields, now);
  }

  /** The same, and uses up an invite if the player is made. */
  createInvited(
    fields: ProfileFields,
    invite: string,
    now: number,
  ): Promise<Player | 'no-invite' | undefined> {
    return this.db.transaction().execute(async (db) => {
      const taken = await db
        .deleteFrom('invites')
        .where('token_hash', '=', hashSecret(invite))
        .where('expires_at', '>', now)
        .returningAll()
        .executeTakeFirst();
      if (!taken) return 'no-invite';
      const player = await insert(db, fields, now);
      if (!player) await db.insertInto('invites').values(taken).execute();
      return player;
    });
  }

  /** Frees a name whose profile nobody can open and that holds nothing. True if there was one. */
  async removeAbandoned(key: string, createdBefore: number): Promise<boolean> {
    const { numDeletedRows } = await this.db
      .deleteFrom('players')
      .where('name_key', '=', key)
      .where('password_hash', 'is', null)
      .where('created_at', '<', createdBefore)
      .where(sql<boolean>`not exists (select 1 from sessions where player_id = players.id)`)
      .where(sql<boolean>`not exists (select 1 from games where player_id = players.id)`)
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  /** Changes only the fields that are given. Undefined when the name is taken. */
  async update(
    id: number,
    { name, key, avatar, passwordHash }: Partial<ProfileFields>,
  ): Promise<Player | undefined> {
    const changes = { name, name_key: key, avatar, password_hash: passwordHash };
    try {
      return await this.db.transaction().execute(async (db) => {
        await lockPlayers(db, [id]);
        const player = await db
          .updateTable('players')
          .set(changes)
          .where('id', '=', id)
          .$if(key !== undefined, (query) => query.where(isFreeFor(id, key)))
          .returning(PLAYER_COLUMNS)
          .executeTakeFirst();
        // After the name, whose index is a lock on other players.
        if (player) await lockBoardsOf(db, [id]);
        return player;
      });
    } catch (error) {
      if (isDuplicate(error)) return undefined;
      throw error;
    }
  }

  find(by: { readonly id: number } | { readonly name_key: string }): Promise<Account | undefined> {
    return this.db
      .selectFrom('players')
      .select([
        ...PLAYER_COLUMNS,
        'password_hash as passwordHash',
        'recovery_hash as recoveryHash',
        'is_banned as isBanned',
      ])
      .where((where) => where.and(by))
      .executeTakeFirst();
  }

  /**
   * Sets a password, and ends the player's sessions and recovery code, together. With `recoveryHash` it does so only if
   * that is still their code's, and says whether it was.
   */
  setPassword(id: number, passwordHash: string, recoveryHash?: string): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('players')
        .set({ password_hash: passwordHash, recovery_hash: null })
        .where((where) => where.and({ id, recovery_hash: recoveryHash }))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows) await db.deleteFrom('sessions').where('player_id', '=', id).execute();
      return numUpdatedRows > 0;
    });
  }

  async setRecoveryHash(id: number, recoveryHash: string): Promise<void> {
    await this.db.updateTable('players').set({ recovery_hash: recoveryHash }).where('id', '=', id).execute();
  }

  /** Their sessions, games, recordings, bests, settings, decks, rooms and mentions in the moderators' log go with them. */
  async remove(id: number): Promise<void> {
    const rooms = await asOwner(this.db, id, async (db) => {
      const own = await db.selectFrom('rooms').select('code').where('owner_id', '=', id).execute();
      if (own.length) return own;
      await lockDecksAndTheirRooms(db, { owner_id: id });
      await removePlayers(db, [id]);
      await forgetPlayer(db, id);
      return [];
    });
    if (!rooms.length) return eraseDeleted(this.db);
    // Each room is a transaction of its own, so another may be made meanwhile.
    await removeRooms(this.db, rooms);
    await this.remove(id);
  }

  async setModerator(id: number, isModerator: Flag): Promise<void> {
    await this.db.updateTable('players').set({ is_moderator: isModerator }).where('id', '=', id).execute();
  }

  async *all(progress: Progress): AsyncGenerator<Player> {
    const last = await lastId(this.db, 'players');
    for (let from = 0; from < last; from += IDS_AT_A_TIME) {
      const to = Math.min(last, from + IDS_AT_A_TIME);
      yield* await this.db
        .selectFrom('players')
        .select(PLAYER_COLUMNS)
        .where('id', '>', from)
        .where('id', '<=', to)
        .where(IS_NOT_A_MEMBER)
        .execute();
      progress(to, last);
    }
  }

  /** JSON by game. */
  settings(id: number): Promise<{ game: string; settings: string }[]> {
    return this.db.selectFrom('settings').select(['game', 'settings']).where('player_id', '=', id).execute();
  }

  /** Replaces a game's settings with what `change` makes of them, and gives that. Two at once take turns. */
  changeSettings(id: number, game: string, change: (json: string) => string): Promise<string> {
    return this.db.transaction().execute(async (db) => {
      // A write, so that the row is locked from here on.
      const before = await db
        .insertInto('settings')
        .values({ player_id: id, game, settings: '{}' })
        .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet({ game }))
        .returning('settings')
        .executeTakeFirstOrThrow();
      const settings = change(before.settings);
      await db
        .updateTable('settings')
        .set({ settings })
        .where((where) => where.and({ player_id: id, game }))
        .execute();
      return settings;
    });
  }
}
