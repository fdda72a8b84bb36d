import { sql } from 'kysely';
import type { Profile } from '../../components/rules/profile.js';
import { isDuplicate } from './failures.js';
import { lockPlayersAndTheirBoards } from './locks.js';
import { IS_NOT_A_MEMBER } from './rooms/members.js';
import { removeRoomsOf } from './rooms/rooms.js';
import type { Database, Flag, Progress } from './schema.js';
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

/** Removes players with all that is theirs. Their rounds stay spent. */
export async function removePlayers(transaction: Database, ids: readonly number[]): Promise<void> {
  await lockPlayersAndTheirBoards(transaction, ids);
  await transaction
    .insertInto('spent_rounds')
    .expression(transaction.selectFrom('games').select(['round', 'played_at']).where('player_id', 'in', ids))
    .execute();
  await transaction.deleteFrom('players').where('id', 'in', ids).execute();
}

export class Players {
  constructor(private readonly db: Database) {}

  /** Undefined when the name is taken. */
  create({ name, key, avatar, passwordHash }: ProfileFields, now: number): Promise<Player | undefined> {
    return this.db
      .insertInto('players')
      .values({ name, name_key: key, avatar, password_hash: passwordHash ?? null, created_at: now })
      .onConflict((conflict) => conflict.column('name_key').doNothing())
      .returning(PLAYER_COLUMNS)
      .executeTakeFirst();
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
        await lockPlayersAndTheirBoards(db, [id]);
        return db
          .updateTable('players')
          .set(changes)
          .where('id', '=', id)
          .returning(PLAYER_COLUMNS)
          .executeTakeFirst();
      });
    } catch (error) {
      if (isDuplicate(error)) return undefined;
      throw error;
    }
  }

  find(by: { readonly id: number } | { readonly name_key: string }): Promise<Account | undefined> {
    return this.db
      .selectFrom('players')
      .select([...PLAYER_COLUMNS, 'password_hash as passwordHash'])
      .where((where) => where.and(by))
      .executeTakeFirst();
  }

  /** Sets a password and ends every session of the player's, together. */
  setPassword(id: number, passwordHash: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      await db.updateTable('players').set({ password_hash: passwordHash }).where('id', '=', id).execute();
      await db.deleteFrom('sessions').where('player_id', '=', id).execute();
    });
  }

  /** Their sessions, games, recordings, bests, settings, decks and rooms go with them. */
  async remove(id: number): Promise<void> {
    await removeRoomsOf(this.db, id);
    await this.db.transaction().execute((db) => removePlayers(db, [id]));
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
